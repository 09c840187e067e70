"""The format of a Kattis package's problem.yaml. Keys of type Any are allowed, and not used."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from roundtable.loaders.shared_keys import Mebibytes, Seconds
from roundtable.support.schema import Document, Keys, Number, Text, Texts


class _Limits(Keys, frozen=True):
    time_limit: Seconds | None = None
    memory: Mebibytes = 2048
    output: Mebibytes = 8
    code: Any = None
    compilation_time: Any = None
    compilation_memory: Any = None
    validation_time: Any = None
    validation_memory: Any = None
    validation_output: Any = None


class _LegacyLimits(_Limits, frozen=True):
    time_multiplier: Number = 5
    time_safety_margin: Any = None


class _Multipliers(Keys, frozen=True):
    ac_to_time_limit: Number = 2
    time_limit_to_tle: Any = None


class _CurrentLimits(_Limits, frozen=True):
    time_multipliers: _Multipliers = _Multipliers()
    time_resolution: Annotated[float, Meta(ge=0.001, le=1e9)] = 1
    validation_passes: Annotated[int, Meta(ge=2, le=1000)] = 2


class _Scoring(Struct, frozen=True):
    objective: Text = ""


class _Format(Struct, frozen=True):
    problem_format_version: Literal[
        "legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09"
    ] = "legacy"


class _SharedKeys(Keys, frozen=True):
    problem_format_version: Any = None
    type: Texts = ()
    name: Text | dict[str, Any] | None = None  # perhaps by language
    languages: Texts = ()
    uuid: Any = None
    source: Any = None
    license: Any = None
    rights_owner: Any = None
    keywords: Any = None


class LegacyFile(_SharedKeys, frozen=True):
    limits: _LegacyLimits = _LegacyLimits()
    validation: Text = ""
    validator_flags: Text = ""
    grading: _Scoring = _Scoring()
    scoring: _Scoring = _Scoring()
    author: Any = None
    source_url: Any = None


class CurrentFile(_SharedKeys, frozen=True):
    limits: _CurrentLimits = _CurrentLimits()
    constants: dict[str, Text | dict[str, Text]] | None = None
    version: Any = None
    credits: Any = None
    embargo_until: Any = None
    allow_file_writing: Any = None


def read_problem_file(document: Document) -> LegacyFile | CurrentFile:
    if document.read(_Format).problem_format_version.startswith("legacy"):
        return document.read(LegacyFile)
    return document.read(CurrentFile)
