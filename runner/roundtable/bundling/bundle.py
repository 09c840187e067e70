"""Makes the file to submit, and tries it the way its judge would."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building import beside
from roundtable.building.cpp import markers
from roundtable.building.entry_point import has_main
from roundtable.building.known_languages import KNOWN
from roundtable.building.program import BuildSettings, CompileError
from roundtable.building.source import Source
from roundtable.bundling import one_file
from roundtable.bundling.judges import OnlineJudge
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import LEETCODE_PRELUDE, complete
from roundtable.model.problem import Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict


class Bundle(NamedTuple):
    text: str
    fault: str = ""  # why the judge would not take it
    samples: Result | None = None
    remarks: tuple[str, ...] = ()


def _as_on_judge(source: Source, text: str) -> Source:
    """Away from its folder, and with the user's compiler but none of their flags."""
    language = source.language
    if language.is_c_family:
        usual = next(known for known in KNOWN if known.key == ("cpp" if language.is_cpp else "c"))
        language = language._replace(compile=(*language.compile[:1], *usual.compile[1:]))
    return source.with_text(text)._replace(origin=None, language=language, data={})


def _settings(source: Source, online: OnlineJudge, search: Sequence[Path]) -> BuildSettings:
    # Older compilers know C++23 only by its draft name, and newer ones still accept that.
    flags = tuple(flag.replace("++23", "++2b") for flag in online.flags)
    libraries = (
        folder for folder in search for name in online.installed if (folder / name).is_dir()
    )
    return BuildSettings(
        tuple(flag for flag in flags if source.language.is_cpp or not flag.startswith("-std=")),
        standalone=True,
        include=tuple(libraries),
        precompile="never",
    )


def _macro_remark(text: str, online: OnlineJudge) -> str:
    if "ONLINE_JUDGE" in text and "-UONLINE_JUDGE" in online.flags:
        return f"; {online.name} does not define ONLINE_JUDGE"
    return f"; {online.name} does not define LOCAL" if "LOCAL" in text else ""


def _on_samples(
    engine: Engine, problem: Problem, alone: Source, settings: BuildSettings
) -> Result | str:
    """The result, or why the samples cannot be checked."""
    if problem.checking.interactive and not problem.checking.interactor:
        return "the problem is interactive, and has no interactor here"
    samples = [case for case in problem.cases if case.sample]
    if not samples:
        return "nothing here can tell whether their output is right"
    result = judge(engine, problem.narrowed(samples), complete(engine, problem, alone), settings)
    return result.message.split("\n")[0] if result.verdict == Verdict.JE else result


def _tried(
    engine: Engine,
    made: Bundle,
    alone: Source,
    settings: BuildSettings,
    online: OnlineJudge,
    problem: Problem | None,
) -> Bundle:
    lone_function = online.wants_function and alone.language.is_cpp
    if lone_function and has_main(alone.language, made.text):
        why = f"{online.name} supplies main: remove yours, or put it between "
        return made._replace(fault=why + "// BEGIN DRIVER and // END DRIVER")
    remark = _macro_remark(made.text, online)
    has_samples = problem and any(case.sample for case in (*problem.cases, *problem.unanswered))
    if problem and has_samples and (problem.about.signature or not lone_function):
        result = _on_samples(engine, problem, alone, settings)
        if isinstance(result, Result):
            failed = f"gets {result.verdict} on the samples"
            failed = "does not compile" if result.verdict == Verdict.CE else failed
            fault = "" if result.verdict == Verdict.AC else failed + remark
            return made._replace(fault=fault, samples=result)
        made = made._replace(remarks=(*made.remarks, f"the samples were not run: {result}"))
    if lone_function:
        alone = alone.with_text(LEETCODE_PRELUDE * (online.name == "LeetCode") + made.text)
        settings = settings._replace(flags=(*settings.flags, "-fsyntax-only"))
    try:
        engine.builder.build(alone, settings)
    except CompileError as error:
        why = f"does not compile with the flags of {online.name}{remark}:\n{error.output}"
        return made._replace(fault=why)
    return made


def bundle(engine: Engine, source: Source, online: OnlineJudge, problem: Problem | None) -> Bundle:
    made = Bundle(source.text)
    search = one_file.search_path(source, engine.builder.include)
    if source.language.is_c_family:
        made = Bundle(one_file.pasted(source, search, online))
    if online.wants_function:
        made = made._replace(text=markers.without_driver(made.text))
    if source.language.is_python and (modules := sorted(beside.modules(source))):
        why = f"imports {', '.join(modules)}, which a judge will not have; move that code into it"
        return made._replace(fault=why)
    limit = online.source_bytes
    if limit and len(made.text.encode()) > limit and source.language.is_c_family:
        remark = f"comments and indentation were dropped to fit in {limit:,} bytes"
        made = Bundle(one_file.compacted(made.text), remarks=(remark,))
    if limit and (size := len(made.text.encode())) > limit:
        return made._replace(fault=f"{size:,} bytes, but {online.name} takes at most {limit:,}")
    alone = _as_on_judge(source, made.text)
    return _tried(engine, made, alone, _settings(source, online, search), online, problem)
