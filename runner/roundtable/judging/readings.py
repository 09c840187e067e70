"""Other ways to read a program, for when the plain one fails and the fault may not be its own."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from roundtable.building import beside, headers
from roundtable.building.cpp.lexer import without_comments
from roundtable.building.source import Source
from roundtable.model.problem import Case
from roundtable.model.results import CaseResult, Result
from roundtable.model.verdict import Verdict


class Reading(NamedTuple):
    source: Source
    how: tuple[str, ...] = ()


def _in_utf8(source: Source) -> Iterator[Reading]:
    """Its strings are in the encoding of its editor, which need not be that of the tests."""
    names = [
        name
        for name in source.in_other_encodings()
        if not (
            source.language.is_c_family
            and without_comments(os.fsdecode(source.saved[name])).isascii()
        )
    ]
    if names:
        yield Reading(source._replace(saved={}), (f"{', '.join(names)} converted to UTF-8",))


def _with_driver(source: Source) -> Iterator[Reading]:
    if source.driver:
        yield Reading(
            source.between(*source.driver), ("the problem's driver in place of its main",)
        )


def _is_input(content: bytes, cases: Sequence[Case]) -> bool:
    inputs = (case.input for case in cases if case.input and case.input.is_file())
    return any(
        path.stat().st_size <= 2 * len(content) + 2 and path.read_bytes().split() == content.split()
        for path in inputs
    )


def _among_data(source: Source, cases: Sequence[Case]) -> Iterator[Reading]:
    """Not the plain way, since many programs prefer an input.txt to stdin if they find one."""
    quoted = beside.quoted_names(source.files.values())
    data = {**beside.data_files(source), **source.data}
    names = sorted(name for name in data if beside.is_named(name, quoted))
    if names and not any(_is_input(data[name], cases) for name in names):
        how = f"{', '.join(names[:3])} in its working folder"
        yield Reading(source._replace(starts_among_data=True), (how,))


def other_readings(source: Source, cases: Sequence[Case], isolated: bool) -> list[Reading]:
    """None, for an ordinary program."""
    readings = [Reading(headers.self_contained(source) if isolated else source)]
    for change in (_with_driver, _in_utf8, lambda one: _among_data(one, cases)):
        readings += [
            Reading(new.source, old.how + new.how) for old in readings for new in change(old.source)
        ]
    return readings[1:]


def to_retry(reading: Reading, cases: Sequence[Case], result: Result) -> list[Case]:
    """A missing file does not make a program slow, so data is worth no second wait."""
    settled = {
        Verdict.AC,
        Verdict.SKIP,
        *([Verdict.TLE] if reading.source.starts_among_data else []),
    }
    done = {case.name for case in result.cases if case.verdict in settled}
    return [case for case in cases if case.name not in done]


def merged(
    cases: Sequence[Case], first: Result, other: Result, reading: Reading
) -> list[CaseResult]:
    """The first results, bar those that the other reading passed or left in doubt."""
    found = {case.name: case for case in first.cases}
    for case in other.cases:
        if case.verdict == Verdict.AC:
            how = f"with {' and '.join(reading.how)}"
            found[case.name] = case._replace(message=f"{case.message} {how}".strip())
        elif (
            case.name not in found
            or case.verdict == Verdict.JE
            or case.wall_timeout
            or case.refused
        ):
            found[case.name] = case
    return [found[case.name] for case in cases if case.name in found]


def doubt(source: Source, isolated: bool) -> str:
    """Why a failure may not be the program's own."""
    withheld = sorted(beside.data_files(source).keys() - source.data.keys()) if isolated else []
    if withheld and not source.doubt:
        return (
            f"isolation hides {', '.join(withheld[:3])}; to include data, name the program's folder"
        )
    return source.doubt
