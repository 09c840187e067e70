"""Asks a problem's validators about inputs."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.engine import Engine
from roundtable.executor import Batch, Job
from roundtable.model import Case, Problem
from roundtable.programs import build_tool
from roundtable.text import printable


def objections(
    engine: Engine,
    problem: Problem,
    validator: Path,
    cases: Sequence[Case],
    jobs: int | None = None,
) -> dict[str, str]:
    """Why the validator rejects each case that it does."""
    command = build_tool(engine, validator).command()
    batch = Batch(command, clean_text=problem.clean_text, jobs=jobs or engine.jobs)
    names = ("", validator.name, validator.stem)

    def job(case: Case) -> Job:
        words = [
            word for name, given in case.validator_arguments if name in names for word in given
        ]
        return Job(case.input, case.text, arguments=tuple(words))

    accepting = (42,) if problem.is_package else (42, 0)  # testlib's validators accept with 0
    return {
        cases[position].name: printable(run.stderr).strip()
        or run.message
        or "exit status 0, not 42"
        for position, run in sorted(engine.executor.run(batch, map(job, cases)))
        if run.status not in accepting
    }


def rejections(
    engine: Engine, problem: Problem, cases: Sequence[Case], jobs: int | None = None
) -> list[str]:
    return [
        f"{name} is rejected by {validator.name}: {why}"
        for validator in problem.validators
        for name, why in objections(engine, problem, validator, cases, jobs).items()
    ]
