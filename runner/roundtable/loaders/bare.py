"""A bare folder of tests, perhaps with a solution and a checker beside them."""

from pathlib import Path

from roundtable.loaders.case_extras import with_extras
from roundtable.loaders.checking import judged_by
from roundtable.loaders.common import Given
from roundtable.loaders.file_names import says_private
from roundtable.loaders.listing import list_files
from roundtable.loaders.loose_cases import cases_of, matches_in, strays
from roundtable.loaders.own_problem import of_own_problem
from roundtable.loaders.pairs import files_of
from roundtable.loaders.problem_tools import find_solution, find_tools
from roundtable.model.problem import Problem, equal_shares
from roundtable.support.errors import JudgeError


def load_bare(folder: Path, given: Given, title: str) -> Problem:
    """`title`: the folder's name or, in a zip, its whole path."""
    listing = list_files(folder, given.ignored)
    solution = find_solution(listing, "solution", "main", "Main")
    every = matches_in(listing)
    matches, foreign = of_own_problem(every, listing, given)
    tools = find_tools(listing, given, [file for match in matches for file in match.inputs[:1]])
    optional = bool(given.interactor or tools.interactor or given.has_model)
    cases, surplus = cases_of(folder, matches, optional)
    cases = with_extras(cases, listing)
    accounted = files_of(every)
    unused = sorted([*listing.unused, *foreign, *surplus, *strays(listing, accounted)])
    if not cases:
        hint = f" (not used: {unused[0].file}: {unused[0].reason})" if unused else ""
        raise JudgeError(f"{folder}: no tests here; expected pairs such as 1.in and 1.ans{hint}")
    if says_private(title):
        cases = [case._replace(sample=False) for case in cases]
    problem = Problem(
        folder.name,
        folder,
        tuple(cases),
        equal_shares(cases),
        programs=tools.programs(solution),
        unused=(*unused, *tools.unused),
    )
    return judged_by(problem, tools.checker, tools.interactor)
