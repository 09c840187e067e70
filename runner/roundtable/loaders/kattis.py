"""Kattis problem packages: legacy, 2023-07-draft and 2025-09. Unsupported features are refused."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from roundtable.loaders import kattis_data
from roundtable.loaders.kattis_constants import copy_programs, read_constants
from roundtable.loaders.kattis_file import CurrentFile, LegacyFile, read_problem_file
from roundtable.loaders.kattis_submissions import read_submissions
from roundtable.loaders.shared_keys import Seconds
from roundtable.model.problem import (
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
from roundtable.support.schema import Document, Text, convert
from roundtable.support.text import read_text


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


def _domjudge_time_limit(folder: Path) -> float | None:
    """DOMjudge keeps it in one of two files beside problem.yaml."""
    for name, pattern in (
        (".timelimit", r"(\S+)"),
        ("domjudge-problem.ini", r"""timelimit\s*=\s*['"]?([^\s'"]+)"""),
    ):
        path = folder / name
        if path.is_file() and (found := re.search(pattern, read_text(path))):
            seconds: float = convert(found[1], Seconds, f"{path}: time_limit")
            return seconds
    return None


def _timing(stated: LegacyFile | CurrentFile) -> Timing:
    if isinstance(stated, LegacyFile):
        return Timing(stated.limits.time_multiplier, 1)
    return Timing(stated.limits.time_multipliers.ac_to_time_limit, stated.limits.time_resolution)


def _title(folder: Path, stated: LegacyFile | CurrentFile, where: str) -> str:
    if not isinstance(stated.name, dict):
        return folder.name if stated.name is None else stated.name
    name = stated.name.get("en") or next(iter(stated.name.values()), None)
    return convert(name, Text | None, f"{where}: name") or ""


def _kinds(folder: Path, stated: LegacyFile | CurrentFile, where: str) -> set[str]:
    kinds = {word for text in stated.type for word in text.split()}
    if isinstance(stated, LegacyFile):
        kinds |= set(stated.validation.split())
        if "min" in (stated.grading.objective, stated.scoring.objective):
            _refuse(where, "objective: min")
    elif (folder / "static_validator").exists():
        _refuse(folder, "static validators")
    known = {"pass-fail", "scoring", "interactive", "default", "custom", "score"}
    known |= set() if isinstance(stated, LegacyFile) else {"multi-pass"}
    for kind in sorted(kinds - known):
        _refuse(where, f"{kind} problems")
    if stated.languages not in ((), ("all",)):
        _refuse(where, "a restriction of languages")
    return kinds


def load_package(folder: Path, document: Document, scratch: Callable[[], Path]) -> Problem:
    stated = read_problem_file(document)
    legacy = isinstance(stated, LegacyFile)
    kinds = _kinds(folder, stated, document.where)
    constants, passes = {}, 1
    if isinstance(stated, CurrentFile):
        constants = read_constants(stated.constants or {}, document.where)
        passes = stated.limits.validation_passes if "multi-pass" in kinds else 1
    code = copy_programs(folder, scratch() / folder.name, constants) if constants else folder
    custom = bool(kinds & {"custom", "interactive", "multi-pass"})
    judge = _output_validator(code) if custom or not legacy else None
    if custom and judge is None:
        document.fail("needs an output validator, and the package has none")
    seconds = stated.limits.time_limit or _domjudge_time_limit(folder)
    flags = tuple(stated.validator_flags.split()) if isinstance(stated, LegacyFile) else ()
    cases, scoring = kattis_data.read_data(
        folder / "data", legacy, "scoring" in kinds, flags, judge is None, constants
    )
    expectations = read_submissions(code / "submissions", legacy)
    accepted = [other.path for other in expectations if other.name.startswith("accepted/")]
    return Problem(
        folder.name,
        folder,
        cases,
        scoring,
        Limits(seconds or Limits().time, stated.limits.memory, stated.limits.output),
        About(_title(folder, stated, document.where)),
        Checking(
            cases[-1].comparison,
            checker=None if "interactive" in kinds else judge,
            interactor=judge if "interactive" in kinds else None,
            clean_text=False,
            passes=passes,
        ),
        Programs(
            solution=min(
                accepted, key=lambda path: path.suffix not in (".cpp", ".cc"), default=None
            ),
            validators=(
                *children(code / "input_validators"),
                *children(folder / "input_format_validators"),
            ),
            expectations=expectations,
        ),
        Package(
            _timing(stated) if seconds is None else None,
            code / "include" if (code / "include").is_dir() else None,
            tuple(constants.items()),
        ),
    )
