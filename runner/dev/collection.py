"""Takes each problem through every check that applies to it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from dev import cmake, lint, tools
from dev.journal import Journal
from dev.tidy import Tidy
from dev.tools import JUDGE, Outcome, Status, Task


def _check(tidy: Tidy, journal: Journal, problem: Path) -> Outcome:
    outcome = tools.together(
        [
            lint.check_problems(tidy, problem),
            cmake.build_solution(problem),
            tools.capture(JUDGE, "test", "-j", 1, problem),
            tools.capture(JUDGE, "verify", "--strict", "-j", 1, problem),
            tools.capture(JUDGE, "bundle", "-j", 1, problem / "solution.cpp"),
        ]
    )
    if outcome.passed:
        journal.record(str(problem))
    return outcome


def run(problems: Sequence[Path], journal: Journal, deadline: float) -> dict[str, Status]:
    """By name, for those that the journal does not have."""
    pending = [problem for problem in problems if str(problem) not in journal.passed]
    if earlier := len(problems) - len(pending):
        print(f"{earlier} passed before the interruption")
    tidy = lint.open_tidy()
    tasks = [Task(problem.name, partial(_check, tidy, journal, problem)) for problem in pending]
    return tools.run_tasks(tasks, deadline)
