"""Asks a problem's validators about inputs."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.judging.crashes import validator_crashed
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_tool
from roundtable.judging.running import RunOptions, run_tool
from roundtable.model.problem import Case, Checking, Problem
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError


def objections(
    engine: Engine,
    problem: Problem,
    validator: Path,
    cases: Sequence[Case],
    jobs: int | None = None,
) -> dict[str, str]:
    """Why the validator rejects each case that it does. A crash is an error, not a rejection."""
    names = ("", validator.name, validator.stem)

    def call(case: Case) -> Case:
        words = [
            word for name, given in case.validator_arguments if name in names for word in given
        ]
        return Case(case.name, case.input, text=case.text, arguments=tuple(words))

    program, calls = build_tool(engine, validator), list(map(call, cases))
    reading = Checking(clean_text=problem.checking.clean_text)
    runs = run_tool(engine, program, calls, RunOptions(jobs), reading)
    accepting = (42,) if problem.by_kattis_rules else (42, 0)  # testlib's validators accept with 0
    failed = [run for run in runs if run.status not in accepting]
    for run in failed:
        if validator_crashed(run, problem.by_kattis_rules):
            why = f"{run.message}\n{printable(run.stderr)}".strip()
            raise JudgeError(f"{validator.name} crashed on {run.name}: {why}")
    return {
        run.name: printable(run.stderr).strip() or run.message or "exit status 0, not 42"
        for run in failed
    }


def rejections(
    engine: Engine, problem: Problem, cases: Sequence[Case], jobs: int | None = None
) -> list[str]:
    return [
        f"{name} is rejected by {validator.name}: {why}"
        for validator in problem.programs.validators
        for name, why in objections(engine, problem, validator, cases, jobs).items()
    ]
