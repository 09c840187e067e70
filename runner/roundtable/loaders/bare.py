"""A bare folder of tests, perhaps with a solution and a checker beside them."""

from pathlib import Path

from roundtable.loaders.common import find_program, judged_by
from roundtable.loaders.pairs import find_cases
from roundtable.model.problem import Problem, Programs, equal_shares
from roundtable.support.errors import JudgeError


def load_bare(folder: Path) -> Problem:
    cases = find_cases(folder)
    if not cases:
        raise JudgeError(f"{folder}: no tests here; expected pairs such as 1.in and 1.ans")
    solution = find_program(folder, "solution", "main", "Main")
    problem = Problem(
        folder.name, folder, tuple(cases), equal_shares(cases), programs=Programs(solution)
    )
    return judged_by(problem, find_program(folder, "checker"), find_program(folder, "interactor"))
