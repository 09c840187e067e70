"""The assignment that a command line names, with every case on disk and its model checked."""

import argparse
import re
from pathlib import Path

from roundtable.commands import subjects
from roundtable.grading import autograder
from roundtable.grading.assignment import Assignment, Task, load_assignment
from roundtable.grading.model_solution import with_model
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.model.problem import Case
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

_SOMETHING_TO_COMPARE = {"numbers": r"\d", "contains": r"\S", "regex": r"\S"}


def _refuse_idle(case: Case) -> None:
    needed = _SOMETHING_TO_COMPARE.get(case.comparison.only)
    if needed and case.answer and not re.search(needed, read_text(case.answer)):
        raise JudgeError(
            f"{case.input}: its answer has nothing for `compare: {case.comparison.only}` to check"
        )


def open_assignment(args: argparse.Namespace, engine: Engine) -> Assignment:
    def ready(task: Task) -> Task:
        for name in task.problem.rules.languages:
            try:
                engine.languages.named(name.lower())
            except JudgeError as error:
                raise JudgeError(f"{args.assignment}: language: {error}") from None
        task = with_model(engine, task._replace(problem=subjects.ready(task.problem, args, engine)))
        problem = generated_cases.all_on_disk(engine, task.problem)
        for case in problem.cases:
            _refuse_idle(case)
        return task._replace(problem=problem)

    if args.assignment.endswith(autograder.SUFFIX):
        return autograder.load_packed(Path(args.assignment))
    assignment = load_assignment(
        args.assignment, lambda path, model: subjects.load(path, args, engine, has_model=model)
    )
    return assignment._replace(tasks=tuple(map(ready, assignment.tasks)))
