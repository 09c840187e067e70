"""Takes values out of a YAML file, with errors that name the file, the key and the fix."""

import math
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NoReturn

from roundtable.support.errors import JudgeError, suggest


class Fields:
    """One mapping of a YAML file."""

    def __init__(self, values: object, where: str) -> None:
        self.where = where
        if not isinstance(values, Mapping | None):
            self.fail("expected lines of the form `key: value`")
        self.values: Mapping[str, Any] = values or {}

    @classmethod
    def load(cls, path: Path) -> "Fields":
        from roundtable.support import yaml_files

        return cls(yaml_files.load(path), str(path))

    def fail(self, why: str) -> NoReturn:
        raise JudgeError(f"{self.where}: {why}")

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def only(self, known: Collection[str]) -> "Fields":
        for key in self.values:
            if key not in known:
                self.fail(f"unknown key {key}{suggest(key, known)}")
        return self

    def require(self, *keys: str) -> "Fields":
        for key in keys:
            if key not in self:
                self.fail(f"the key {key} is missing")
        return self

    def version(self, newest: int) -> "Fields":
        if self.integer("version", 1, low=1) > newest:
            self.fail(f"format version {self.values['version']} needs a newer Roundtable")
        return self

    def text(self, key: str, default: str = "") -> str:
        value = self.values[key] if key in self else default
        if not isinstance(value, str) or "\0" in value:
            self.fail(f"{key} must be one piece of text")
        return value

    def choice(self, key: str, options: Iterable[str], default: str) -> str:
        value, known = self.text(key, default), list(options)
        if value not in known:
            self.fail(f"{key}: {value} is not one of {', '.join(known)}{suggest(value, known)}")
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.text(key, str(default)).lower()
        if value not in ("true", "false", "yes", "no"):
            self.fail(f"{key} must be true or false")
        return value in ("true", "yes")

    def number(self, key: str, default: float, low: float = 0, high: float = 1e9) -> float:
        if key not in self:
            return default
        try:
            value = float(self.text(key))
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            self.fail(f"{key}: {self.text(key)} is not a number from {low:g} to {high:g}")
        return value

    def integer(self, key: str, default: int, low: int = 0, high: int = 2**63 - 1) -> int:
        if key not in self:
            return default
        digits = self.text(key).strip().removesuffix(".0")
        if not (digits.isdecimal() and len(digits) < 30 and low <= int(digits) <= high):
            self.fail(f"{key}: {self.text(key)} is not a whole number from {low} to {high}")
        return int(digits)

    def texts(self, key: str) -> tuple[str, ...]:
        """A list of text; one item may stand alone."""
        value = self.values[key] if key in self else []
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) and "\0" not in item for item in items):
            self.fail(f"{key} must be a list of text")
        return tuple(items)

    def words(self, key: str) -> tuple[str, ...]:
        """Arguments: a list, or one line to split."""
        listed = isinstance(self.values.get(key), list)
        return self.texts(key) if listed else tuple(self.text(key).split())

    def section(self, key: str) -> "Fields":
        return Fields(self.values.get(key), f"{self.where}: {key}")

    def sections(self, key: str, short_for: str = "") -> list["Fields"]:
        """A list of mappings. An item that is plain text is the value of `short_for`."""
        items = self.values.get(key) or []
        if not isinstance(items, list):
            self.fail(f"{key} must be a list")
        return [
            Fields(
                {short_for: item} if short_for and isinstance(item, str) else item,
                f"{self.where}: {key}, item {position}",
            )
            for position, item in enumerate(items, 1)
        ]
