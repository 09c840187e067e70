"""Kattis problem packages: legacy, 2023-07-draft and 2025-09. Unsupported features are refused."""

import re
from pathlib import Path
from typing import NoReturn

from roundtable.loaders import kattis_data
from roundtable.loaders.kattis_submissions import read_submissions
from roundtable.model.problem import (
    LARGEST_MEMORY_LIMIT,
    LONGEST_TIME_LIMIT,
    About,
    Checking,
    Limits,
    Package,
    Problem,
    Programs,
    Timing,
)
from roundtable.support.errors import JudgeError
from roundtable.support.files import children
from roundtable.support.schema import Fields
from roundtable.support.text import read_text

_SHARED_KEYS = (
    "problem_format_version",
    "type",
    "name",
    "uuid",
    "source",
    "license",
    "rights_owner",
    "limits",
    "keywords",
)
_LEGACY_KEYS = (
    *_SHARED_KEYS,
    "author",
    "source_url",
    "validation",
    "validator_flags",
    "grading",
    "scoring",
    "languages",
)
_CURRENT_KEYS = (
    *_SHARED_KEYS,
    "version",
    "credits",
    "embargo_until",
    "languages",
    "allow_file_writing",
    "constants",
)
_SHARED_LIMITS = (
    *("memory", "output", "code", "compilation_time", "compilation_memory"),
    *("validation_time", "validation_memory", "validation_output", "time_limit"),
)
_LEGACY_LIMITS = (*_SHARED_LIMITS, "time_multiplier", "time_safety_margin")
_CURRENT_LIMITS = (*_SHARED_LIMITS, "time_multipliers", "time_resolution", "validation_passes")


def _refuse(where: object, feature: str) -> NoReturn:
    raise JudgeError(f"{where}: not supported: {feature}")


def _output_validator(folder: Path) -> Path | None:
    if inside := children(folder / "output_validator"):
        nested = len(inside) == 1 and inside[0].is_dir()
        return inside[0] if nested else folder / "output_validator"
    several = children(folder / "output_validators")
    if len(several) > 1:
        _refuse(folder / "output_validators", "more than one output validator")
    return several[0] if several else None


def _stated_time_limit(folder: Path, limits: Fields) -> float | None:
    """DOMjudge keeps it in one of two files beside problem.yaml."""
    for name, pattern in (
        (".timelimit", r"(\S+)"),
        ("domjudge-problem.ini", r"""timelimit\s*=\s*['"]?([^\s'"]+)"""),
    ):
        path = folder / name
        if (
            "time_limit" not in limits
            and path.is_file()
            and (found := re.search(pattern, read_text(path)))
        ):
            limits = Fields({"time_limit": found[1]}, str(path))
    return limits.number("time_limit", 0, 0.001, LONGEST_TIME_LIMIT) or None


def _timing(limits: Fields, legacy: bool) -> Timing:
    if legacy:
        return Timing(limits.number("time_multiplier", 5), 1)
    factors = limits.section("time_multipliers").only(("ac_to_time_limit", "time_limit_to_tle"))
    resolution = limits.number("time_resolution", 1, low=0.001)
    return Timing(factors.number("ac_to_time_limit", 2), resolution)


def _title(folder: Path, fields: Fields) -> str:
    if isinstance(fields.values.get("name"), dict):
        names = fields.section("name")
        return names.text("en") or names.text(next(iter(names.values), "en"))
    return fields.text("name", folder.name)


def _kinds(folder: Path, fields: Fields, legacy: bool) -> set[str]:
    kinds = {word for text in fields.texts("type") for word in text.split()}
    kinds |= set(fields.text("validation").split())
    known = {"pass-fail", "scoring", "interactive", "default", "custom", "score"}
    for kind in sorted(kinds - known):
        _refuse(fields.where, f"{kind} problems")
    if "min" in (fields.section(key).text("objective") for key in ("grading", "scoring")):
        _refuse(fields.where, "objective: min")
    if "constants" in fields:
        _refuse(fields.where, "constants")
    if fields.texts("languages") not in ((), ("all",)):
        _refuse(fields.where, "a restriction of languages")
    if not legacy and (folder / "static_validator").exists():
        _refuse(folder, "static validators")
    return kinds


def load_package(folder: Path, fields: Fields) -> Problem:
    versions = ("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09")
    legacy = fields.choice("problem_format_version", versions, "legacy").startswith("legacy")
    fields.only(_LEGACY_KEYS if legacy else _CURRENT_KEYS)
    kinds = _kinds(folder, fields, legacy)
    custom = bool(kinds & {"custom", "interactive"})
    judge = _output_validator(folder) if custom or not legacy else None
    if custom and judge is None:
        fields.fail("needs an output validator, and the package has none")
    limits = fields.section("limits").only(_LEGACY_LIMITS if legacy else _CURRENT_LIMITS)
    seconds = _stated_time_limit(folder, limits)
    timing = _timing(limits, legacy)
    flags = tuple(fields.text("validator_flags").split())
    cases, scoring = kattis_data.read_data(
        folder / "data", legacy, "scoring" in kinds, flags, judge is None
    )
    expectations = read_submissions(folder / "submissions", legacy)
    accepted = [other.path for other in expectations if other.name.startswith("accepted/")]
    return Problem(
        folder.name,
        folder,
        cases,
        scoring,
        Limits(
            seconds or Limits().time,
            limits.integer("memory", 2048, 1, LARGEST_MEMORY_LIMIT),
            limits.integer("output", 8, 1, LARGEST_MEMORY_LIMIT),
        ),
        About(_title(folder, fields)),
        Checking(
            cases[-1].comparison,
            checker=None if "interactive" in kinds else judge,
            interactor=judge if "interactive" in kinds else None,
            clean_text=False,
        ),
        Programs(
            solution=min(
                accepted, key=lambda path: path.suffix not in (".cpp", ".cc"), default=None
            ),
            validators=(
                *children(folder / "input_validators"),
                *children(folder / "input_format_validators"),
            ),
            expectations=expectations,
        ),
        Package(
            timing if seconds is None else None,
            folder / "include" if (folder / "include").is_dir() else None,
        ),
    )
