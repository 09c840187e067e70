"""Tests a package: its inputs are legal, and each submission gets the verdict stated for it."""

from pathlib import Path

from roundtable.authoring.checks import Check, Status, check_of
from roundtable.authoring.expectations import unmet
from roundtable.authoring.validation import rejections
from roundtable.building.entry_point import UnclearProgram
from roundtable.building.tools import MissingTool
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.running import RunOptions
from roundtable.judging.time_limit import read_submission
from roundtable.model.problem import Case, Problem, Programs
from roundtable.model.verdict import Verdict
from roundtable.support.display import count, number
from roundtable.support.errors import JudgeError


def _submission(engine: Engine, problem: Problem, name: str) -> Check:
    rules = [other for other in problem.programs.expectations if other.name == name]
    if not rules[0].required:
        mark = "folder" if problem.by_kattis_rules else "tag"
        return Check(name, Status.SKIPPED, f"the format gives its {mark} no verdict")
    source = read_submission(engine, problem, rules[0])
    if isinstance(source, str):
        return Check(name, Status.SKIPPED, source)
    # One timeout settles it, and the rest would each cost the whole limit.
    too_slow = len(rules) == 1 and rules[0].required == {Verdict.TLE} and not rules[0].score
    result = judge(engine, problem, source, options=RunOptions(jobs=1, stop_at_failure=too_slow))
    if too_slow and result.verdict not in (Verdict.TLE, Verdict.AC, Verdict.CE):
        result = judge(engine, problem, source, options=RunOptions(jobs=1))
    if result.verdict in (Verdict.CE, Verdict.JE):
        return Check(name, Status.FAILED, f"{result.verdict}: {result.message}")
    faults = [fault for rule in rules for fault in unmet(problem, rule, result.cases)]
    scored = f", {number(result.score)} points" if result.groups else ""
    return check_of(name, faults, f"{result.verdict}{scored}")


def _validator(engine: Engine, problem: Problem, path: Path) -> Check:
    name = f"{path.parent.name}/{path.name}"
    if path.suffix in (".ctd", ".viva"):
        return Check(name, Status.SKIPPED, f"{path.suffix} scripts are not supported")
    try:
        faults = rejections(
            engine, problem._replace(programs=Programs(validators=(path,))), problem.cases
        )
    except (UnclearProgram, MissingTool) as error:
        return Check(name, Status.SKIPPED, str(error))
    except JudgeError as error:
        faults = [str(error)]
    return check_of(name, faults, f"accepts {count(len(problem.cases), 'input')}")


def _invalid_inputs(engine: Engine, problem: Problem, usable: tuple[Path, ...]) -> list[Check]:
    paths = sorted((problem.path / "data" / "invalid_input").rglob("*.in"))
    if not paths or len(usable) < len(problem.programs.validators):
        return []
    try:
        faults = [
            f"{path.name} is accepted"
            for path in paths
            if not rejections(engine, problem, [Case(path.name, path)])
        ]
    except JudgeError as error:
        faults = [str(error)]
    return [check_of("invalid inputs", faults, "all rejected")]


def verify_package(engine: Engine, problem: Problem, jobs: int) -> list[Check]:
    lacking = [] if problem.programs.solution else ["there is no accepted submission"]
    checks = [check_of("metadata", lacking, f"time limit {number(problem.limits.time)} s")]
    validators = {path: _validator(engine, problem, path) for path in problem.programs.validators}
    checks += validators.values()
    checks += _invalid_inputs(
        engine, problem, tuple(p for p, c in validators.items() if c.status == Status.PASSED)
    )
    names = dict.fromkeys(other.name for other in problem.programs.expectations)
    submissions = list(engine.map(lambda name: _submission(engine, problem, name), names, jobs))
    if submissions and all(check.status == Status.SKIPPED for check in submissions):
        submissions.append(Check("submissions", Status.FAILED, "none could be judged here"))
    return checks + submissions
