"""Proves a Kattis package: its inputs are legal, and each submission gets its folder's verdict."""

import re
from collections.abc import Iterator
from pathlib import Path

from roundtable.authoring.checks import Check, check_of
from roundtable.authoring.validation import rejections
from roundtable.building.source import UnclearProgram
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.running import RunOptions
from roundtable.judging.time_limit import read_submission
from roundtable.model import scoring
from roundtable.model.problem import Case, Expectation, Problem, Programs
from roundtable.model.results import Result, describe
from roundtable.model.verdict import Verdict
from roundtable.support.display import count, number
from roundtable.support.errors import JudgeError


def _names(verdicts: frozenset[Verdict]) -> str:
    return " or ".join(sorted(verdicts - {Verdict.MLE, Verdict.OLE}))


def _faults(problem: Problem, rule: Expectation, result: Result) -> Iterator[str]:
    cases = [case for case in result.cases if re.fullmatch(rule.cases or ".*", case.name)]
    if stray := next((case for case in cases if case.verdict not in rule.permitted), None):
        yield f"may get only {_names(rule.permitted)}, but gets {describe(stray)}"
    elif cases and not any(case.verdict in rule.required for case in cases):
        yield f"must get {_names(rule.required)} on some case, but gets {result.verdict}"
    if rule.message and not any(rule.message in case.message for case in cases):
        yield f"no message of the checker holds {rule.message!r}"
    total, groups = scoring.score(problem.scoring, result.cases)
    if rule.partial and not (total.score < total.max_score and (total.passed or total.score > 0)):
        yield f"must get part of the score, but gets {result.verdict} with {number(total.score)}"
    for group in [g for g in groups if re.fullmatch(rule.cases, g.name)] if rule.cases else [total]:
        if rule.score and not rule.score[0] - 1e-6 <= group.score <= rule.score[1] + 1e-6:
            yield f"must score {rule.score[0]:g} to {rule.score[1]:g}, but scores {group.score:g}"


def _submission(engine: Engine, problem: Problem, name: str) -> Check:
    rules = [other for other in problem.programs.expectations if other.name == name]
    if not rules[0].required:
        return Check(name, "skipped", "the format gives its folder no verdict")
    source = read_submission(engine, problem, rules[0])
    if isinstance(source, str):
        return Check(name, "skipped", source)
    # One timeout settles it, and the rest would each cost the whole limit.
    too_slow = len(rules) == 1 and rules[0].required == {Verdict.TLE} and not rules[0].score
    result = judge(engine, problem, source, options=RunOptions(jobs=1, stop_at_failure=too_slow))
    if too_slow and result.verdict not in (Verdict.TLE, Verdict.AC, Verdict.CE):
        result = judge(engine, problem, source, options=RunOptions(jobs=1))
    if result.verdict in (Verdict.CE, Verdict.JE):
        return Check(name, "failed", f"{result.verdict}: {result.message}")
    faults = [fault for rule in rules for fault in _faults(problem, rule, result)]
    scored = f", {number(result.score)} points" if result.groups else ""
    return check_of(name, faults, f"{result.verdict}{scored}")


def _validator(engine: Engine, problem: Problem, path: Path) -> Check:
    name = f"{path.parent.name}/{path.name}"
    if path.suffix in (".ctd", ".viva"):
        return Check(name, "skipped", f"{path.suffix} scripts are not supported")
    try:
        faults = rejections(
            engine, problem._replace(programs=Programs(validators=(path,))), problem.cases
        )
    except (UnclearProgram, MissingTool) as error:
        return Check(name, "skipped", str(error))
    except JudgeError as error:
        faults = [str(error)]
    return check_of(name, faults, f"accepts {count(len(problem.cases), 'input')}")


def _invalid_inputs(engine: Engine, problem: Problem, usable: tuple[Path, ...]) -> list[Check]:
    paths = sorted((problem.path / "data" / "invalid_input").rglob("*.in"))
    if not paths or len(usable) < len(problem.programs.validators):
        return []
    accepted = [path for path in paths if not rejections(engine, problem, [Case(path.name, path)])]
    return [
        check_of(
            "invalid inputs", [f"{path.name} is accepted" for path in accepted], "all rejected"
        )
    ]


def verify_package(engine: Engine, problem: Problem, jobs: int) -> list[Check]:
    lacking = [] if problem.programs.solution else ["there is no accepted submission"]
    checks = [check_of("metadata", lacking, f"time limit {number(problem.limits.time)} s")]
    validators = {path: _validator(engine, problem, path) for path in problem.programs.validators}
    checks += validators.values()
    checks += _invalid_inputs(
        engine, problem, tuple(p for p, c in validators.items() if c.status == "passed")
    )
    names = dict.fromkeys(other.name for other in problem.programs.expectations)
    submissions = list(engine.map(lambda name: _submission(engine, problem, name), names, jobs))
    if submissions and all(check.status == "skipped" for check in submissions):
        submissions.append(Check("submissions", "failed", "none could be judged here"))
    return checks + submissions
