"""exported.json: what went into each gradebook cell, to tell it later from a person's entry."""

from enum import Enum, StrEnum, auto
from pathlib import Path

import msgspec

from roundtable.support import files
from roundtable.support.errors import JudgeError

FILE = "exported.json"
VERSION = 1


class Overwrite(StrEnum):
    EARLIER = "earlier"
    ALL = "all"


class Author(Enum):
    JUDGE = auto()
    EITHER = auto()  # an older value of ours: never replaced, or put back by a person
    PERSON = auto()
    UNKNOWN = auto()  # nothing was written here from this folder


class _Cell(msgspec.Struct):
    written: list[str]  # the newest last
    replaced: str = ""  # the value of ours that the newest took the place of,
    sheet: str = ""  # and a hash of the sheet that held it


class _Version(msgspec.Struct):
    version: int


class _Contents(_Version):
    cells: dict[str, _Cell]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._cells: dict[str, _Cell] = {}
        if not self._path.exists():
            return
        raw = self._path.read_bytes()
        try:
            if msgspec.json.decode(raw, type=_Version).version > VERSION:
                raise JudgeError(f"{self._path}: written by a newer Roundtable")
            self._cells = msgspec.json.decode(raw, type=_Contents).cells
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            hint = "move it away, and earlier marks will count as entered by hand"
            raise JudgeError(f"{self._path}: damaged ({error}); {hint}") from None

    def author(self, key: str, held: str, sheet: str) -> Author:
        cell = self._cells.get(key)
        if cell is None:
            return Author.UNKNOWN
        if [held] == cell.written[-1:] or (held, sheet) == (cell.replaced, cell.sheet):
            return Author.JUDGE
        return Author.EITHER if held in cell.written else Author.PERSON

    def record(self, key: str, value: str, held: str, sheet: str) -> None:
        earlier = self._cells[key].written if key in self._cells else []
        self._cells[key] = _Cell([*(old for old in earlier if old != value), value], held, sheet)

    def disown(self, key: str) -> None:
        """A person has taken the cell over, and whatever it holds later is theirs too."""
        self._cells[key] = _Cell([])

    def is_disowned(self, key: str) -> bool:
        return key in self._cells and not self._cells[key].written

    def save(self) -> None:
        files.replace(self._path, msgspec.json.encode(_Contents(VERSION, self._cells)))
