"""Our own problem folders (docs/writing-a-problem.md)."""

import fnmatch
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from roundtable.loaders.checking import judged_by
from roundtable.loaders.common import Given
from roundtable.loaders.data_folder import read_cases
from roundtable.loaders.listing import glance
from roundtable.loaders.loose_cases import misplaced
from roundtable.loaders.problem_file import VERSION, ProblemFile
from roundtable.loaders.problem_tools import find_solution, find_tools
from roundtable.loaders.shared_keys import with_compare
from roundtable.model.problem import (
    Case,
    Expectation,
    Generator,
    Group,
    Problem,
    Programs,
    Recipe,
    equal_shares,
)
from roundtable.model.verdict import Verdict
from roundtable.support.errors import suggest
from roundtable.support.schema import Document, not_one_of


def _generator(path: Path | None, stated: ProblemFile, document: Document) -> Generator | None:
    if path is None:
        if stated.tests is not None:
            document.fail("tests are listed, but generator.cpp is missing")
        return None
    plan = stated.generator
    largest = plan.max_size or plan.small_size
    return Generator(path, plan.shapes or ("",), min(plan.small_size, largest), largest)


def _recipes(stated: ProblemFile, generator: Generator, document: Document) -> dict[str, Recipe]:
    recipes = {}
    for name, test in (stated.tests or {}).items():
        shape = generator.shapes[0] if test.shape is None else test.shape
        if not re.fullmatch(r"\w[\w.-]*", name):
            document.fail(
                f"tests: {name}: a case name may hold only letters, digits, dots and dashes"
            )
        if test.size > generator.max_size:
            document.fail(
                f"tests: {name}: size: {test.size} is above max_size, {generator.max_size}"
            )
        if shape not in generator.shapes:
            document.fail(f"tests: {name}: shape{not_one_of(shape, generator.shapes)}")
        seed = zlib.crc32(name.encode()) if test.seed is None else test.seed
        recipes[f"secret/{name}"] = Recipe(seed, test.size, shape)
    return recipes


def _scoring(stated: ProblemFile, cases: Sequence[Case], document: Document) -> Group:
    secret = [case for case in cases if case.name.startswith("secret/")]
    groups = []
    for position, group in enumerate(stated.groups, 1):
        chosen = set()
        for pattern in group.cases:
            matches = fnmatch.filter((case.name for case in secret), f"secret/{pattern}")
            if not matches:
                document.fail(f"groups, item {position}: no secret case matches {pattern}")
            chosen.update(matches)
        members = tuple(case.name for case in secret if case.name in chosen)
        groups.append(Group(group.name, members, group.points))
    if not groups:
        return equal_shares(secret or cases)
    for case in secret:
        if not any(case.name in group.members for group in groups):
            document.fail(f"groups: the case {case.name} is in no group")
    return Group("", tuple(groups), sum(group.points for group in groups), "sum")


def _expectations(folder: Path, stated: ProblemFile, document: Document) -> tuple[Expectation, ...]:
    found = []
    for name, declared in stated.verdicts.items():
        if not (folder / name).is_file() or ".." in Path(name).parts or name.startswith("/"):
            others = (str(path.relative_to(folder)) for path in folder.glob("*/*.*"))
            document.fail(f"verdicts: {name} is not a file of this problem{suggest(name, others)}")
        if not declared:
            document.fail(f"verdicts: {name} needs a verdict, such as WA")
        required = frozenset(map(Verdict, declared))
        found.append(Expectation(name, folder / name, required, required | {Verdict.AC}))
    return tuple(found)


def load_folder(folder: Path, document: Document, given: Given) -> Problem:
    inner = (folder / name for name in ("data", "approaches", "wrong"))
    around = glance(folder, (*inner, *given.ignored))
    # The tools keep their roles when one is bundled, and the stated tests their generator.
    tools = find_tools(around, given._replace(solution=None, generator=None))
    plan = document.values.get("generator")
    if isinstance(plan, dict) and not tools.generator:
        document.values["generator"] = dict.fromkeys(plan)  # unused, so any value will do
    stated = document.read(ProblemFile, VERSION)
    generator = _generator(tools.generator, stated, document)
    cases, unused = read_cases(folder, _recipes(stated, generator, document) if generator else {})

    def program(role: str) -> Path | None:
        usual = folder / f"{role}.cpp"
        return usual if usual.is_file() else find_solution(around, role)

    problem = Problem(
        folder.name,
        folder,
        tuple(cases),
        _scoring(stated, cases, document),
        about=stated.about(),
        programs=Programs(
            solution=program("solution"),
            brute=program("brute"),
            generator=generator,
            validators=tools.programs().validators,
            expectations=_expectations(folder, stated, document),
            invalid=stated.invalid,
        ),
        unused=(*unused, *misplaced(around, "outside data/"), *tools.unused),
    )
    problem = judged_by(
        stated.limits.applied_to(problem),
        tools.checker,
        tools.interactor,
        stated.protocol,
        stated.full_points,
    )
    return with_compare(problem, stated.compare, document.where)
