"""What is being graded: one problem, or a YAML file that lists several."""

import fnmatch
import math
import os
from collections.abc import Callable, Collection
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from roundtable.grading.assignment_file import VERSION, AssignmentFile, ListedProblem
from roundtable.grading.late_policy import LatePolicy, read_late_policy
from roundtable.grading.unit_tests import load_unit_tests
from roundtable.loaders import targets
from roundtable.loaders.checking import judged_by
from roundtable.loaders.shared_keys import existing_file, with_compare, with_stated_rules
from roundtable.model.problem import Problem
from roundtable.support.dates import parse_deadline
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.schema import Document

Load = Callable[[Path, bool], Problem]  # with whether a model solution gives the missing answers


class Task(NamedTuple):
    name: str
    problem: Problem
    weight: float  # the marks for a full score
    patterns: tuple[str, ...]
    alone: bool
    solution: Path | None = None
    statement: Path | None = None
    starter: tuple[Path, ...] = ()

    def labelled(self, text: str) -> str:
        return text if self.alone else f"{self.name}: {text}"

    def claims(self, file: str) -> bool:
        """Without patterns: every file of a lone problem, else those named after this one."""
        if not self.patterns:
            return self.alone or match_key(self.name) in match_key(file)
        parts = file.lower().split("/")
        spans = {
            "/".join(parts[start:end])
            for start in range(len(parts))
            for end in range(start + 1, len(parts) + 1)
        }
        return any(fnmatch.filter(spans, pattern.lower().rstrip("/")) for pattern in self.patterns)


class Assignment(NamedTuple):
    name: str
    tasks: tuple[Task, ...]
    late_policy: LatePolicy = LatePolicy()
    due: datetime | None = None
    feedback_language: str = "en"

    @property
    def max_score(self) -> float:
        return sum(task.weight for task in self.tasks)

    def own_files(self) -> list[Path]:
        """What no student may read, and no student handed in."""
        paths = (path for task in self.tasks for path in (task.problem.path, task.solution))
        return list(filter(None, paths))

    def is_one_students(self, names: Collection[str]) -> bool:
        """Whether these files or folders answer several problems, each of them once."""
        answers = [{Path(name).stem for name in names if task.claims(name)} for task in self.tasks]
        return all(len(stems) <= 1 for stems in answers) and len(set().union(*answers)) > 1


def _task(problem: Problem, alone: bool, stated: ListedProblem) -> Task:
    if not problem.cases or not 0 < problem.scoring.points < math.inf:
        raise JudgeError(f"{problem.name}: cannot be graded without tests and a maximum score")
    name = problem.name if stated.name is None else stated.name
    weight = problem.scoring.points if stated.weight is None else stated.weight
    return Task(name, problem, weight, stated.files, alone)


def _due(stated: str | None, document: Document) -> datetime | None:
    if stated is None:
        return None
    try:
        return parse_deadline(stated)
    except ValueError as error:
        document.fail(f"due: {error}")


def _listed_problem(item: ListedProblem, path: Path, load: Load) -> Problem:
    if (item.problem is None) == (item.unit_tests is None):
        raise JudgeError("needs either problem or unit_tests")
    if item.unit_tests is not None:
        if item.compare is not None:
            raise JudgeError("compare has no meaning for unit_tests")
        file = existing_file(item.unit_tests, path, "unit_tests")
        return load_unit_tests(file, item.weights, item.public)
    if item.weights or item.public:
        raise JudgeError("weights and public are for unit_tests")
    name = (item.problem or "").strip()
    beside = path.parent / name.replace("\\", "/")
    found = targets.locate_one(str(beside) if os.path.exists(beside) else name)
    return load(found, item.solution is not None)


def _listed_task(problem: Problem, item: ListedProblem, path: Path, alone: bool) -> Task:
    def file(key: str, name: str | None) -> Path | None:
        return None if name is None else existing_file(name, path, key)

    problem = with_stated_rules(item.limits.applied_to(problem), item, path)
    problem = problem._replace(rules=problem.rules._replace(languages=item.language))
    if item.compare is not None:
        problem = with_compare(problem, item.compare, path)
    if item.protocol or item.full_points:
        own = problem.checking
        if not (own.checker or own.interactor):
            raise JudgeError(f"{path}: {problem.name} has no checker for protocol or full_points")
        protocol = item.protocol or own.protocol
        problem = judged_by(problem, own.checker, own.interactor, protocol, item.full_points)
    return _task(problem, alone, item)._replace(
        solution=file("solution", item.solution),
        statement=file("statement", item.statement),
        starter=tuple(existing_file(name, path, "starter") for name in item.starter),
    )


def _from_file(path: Path, load: Load) -> Assignment:
    document = Document.load(path)
    stated = document.read(AssignmentFile, VERSION)
    listed = [
        ListedProblem(problem=item) if isinstance(item, str) else item for item in stated.problems
    ]
    if not listed:
        document.fail("lists no problems")
    tasks = []
    for position, item in enumerate(listed, 1):
        try:
            problem = _listed_problem(item, path, load)
        except JudgeError as error:
            document.fail(f"problems, item {position}: {error}")
        tasks.append(_listed_task(problem, item, path, len(listed) == 1))
    if len({match_key(task.name) for task in tasks}) < len(tasks):
        document.fail("two problems have one name; tell them apart with `name`")
    title = path.stem if stated.name is None else stated.name
    policy, due = read_late_policy(stated, document), _due(stated.due, document)
    return Assignment(title, tuple(tasks), policy, due, stated.feedback_language)


def load_assignment(name: str, load: Load) -> Assignment:
    path = Path(name)
    if targets.is_program(name):
        return _from_file(path, load)
    problems = [load(found, False) for found in targets.locate(name)]
    tasks = tuple(_task(problem, len(problems) == 1, ListedProblem()) for problem in problems)
    title = problems[0].about.title or problems[0].name if len(problems) == 1 else path.name
    return Assignment(title, tasks)
