"""Makes the file to submit, and tries it the way its judge would."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building.cpp import markers
from roundtable.building.cpp.inline import inline
from roundtable.building.entry_point import has_main
from roundtable.building.program import BuildSettings, CompileError
from roundtable.building.source import Source
from roundtable.bundling.judges import OnlineJudge
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import LEETCODE_PRELUDE, complete
from roundtable.model.problem import Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict


class Bundle(NamedTuple):
    text: str
    fault: str  # why the judge would not take it
    samples: Result | None


def _flags(source: Source, online: OnlineJudge) -> tuple[str, ...]:
    if not source.language.is_cpp:
        return ()
    # Older compilers know C++23 only by its draft name, and newer ones still accept that.
    return tuple(flag.replace("++23", "++2b") for flag in online.flags)


def bundle(
    engine: Engine,
    source: Source,
    online: OnlineJudge,
    problem: Problem | None,
    search: Sequence[Path],
) -> Bundle:
    whole = (
        inline(source.text, source.origin, search) if source.language.is_c_family else source.text
    )
    text = markers.without_driver(whole) if online.wants_function else whole
    size = len(text.encode())
    if online.source_bytes and size > online.source_bytes:
        return Bundle(
            text, f"{size:,} bytes, but {online.name} takes at most {online.source_bytes:,}", None
        )
    alone = source.with_text(text)._replace(origin=None)
    settings = BuildSettings(_flags(source, online), standalone=True, precompile="never")
    lone_function = online.wants_function and source.language.is_cpp
    if lone_function and has_main(source.language, text):
        why = f"{online.name} supplies main: remove yours, or put it between "
        why += "// BEGIN DRIVER and // END DRIVER"
        return Bundle(text, why, None)
    samples = [case for case in problem.cases if case.sample] if problem else []
    if problem and samples and (problem.about.signature or not lone_function):
        result = judge(
            engine, problem.narrowed(samples), complete(engine, problem, alone), settings
        )
        failed = (
            "does not compile"
            if result.verdict == Verdict.CE
            else f"gets {result.verdict} on the samples"
        )
        return Bundle(text, "" if result.verdict == Verdict.AC else failed, result)
    if lone_function:
        alone = alone.with_text(LEETCODE_PRELUDE + text if online.name == "LeetCode" else text)
        settings = settings._replace(flags=(*settings.flags, "-fsyntax-only"))
    try:
        engine.builder.build(alone, settings)
    except CompileError as error:
        return Bundle(
            text, f"does not compile with the flags of {online.name}:\n{error.output}", None
        )
    return Bundle(text, "", None)
