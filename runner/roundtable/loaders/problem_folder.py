"""Our own problem folders (docs/writing-a-problem.md)."""

import fnmatch
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from roundtable.loaders.common import judged_by
from roundtable.loaders.problem_file import VERSION, ProblemFile
from roundtable.loaders.shared_keys import comparison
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
from roundtable.support.errors import JudgeError, suggest
from roundtable.support.files import children
from roundtable.support.names import natural_key
from roundtable.support.schema import Document, not_one_of
from roundtable.support.text import read_text

SUMS = "data/SHA256SUMS"


def read_sums(folder: Path) -> dict[str, str]:
    """By path below data/."""
    path = folder / SUMS
    sums = {}
    for number, line in enumerate(read_text(path).split("\n") if path.exists() else [], 1):
        if found := re.fullmatch(r"([0-9a-f]{64}) [ *](.+?)\s*", line):
            sums[found[2]] = found[1]
        elif line.strip():
            raise JudgeError(f"{path}: line {number} is not a SHA-256 hash and a file name")
    return sums


def _program(folder: Path, role: str) -> Path | None:
    return path if (path := folder / f"{role}.cpp").is_file() else None


def _generator(folder: Path, stated: ProblemFile, document: Document) -> Generator | None:
    path = _program(folder, "generator")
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


def _cases(folder: Path, recipes: dict[str, Recipe]) -> list[Case]:
    data = folder / "data"
    stored = {
        f"{kind}/{path.name}" for kind in ("sample", "secret") for path in children(data / kind)
    }
    names = {name.removesuffix(".in") for name in stored if name.endswith(".in")} | set(recipes)
    for name in stored:
        if name.endswith(".ans") and name.removesuffix(".ans") not in names:
            raise JudgeError(f"{data / name}: an answer without an input")
    sums = read_sums(folder)
    cases = []
    for name in sorted(names, key=natural_key):
        files = f"{name}.in", f"{name}.ans"
        input_, answer = (data / file if file in stored else None for file in files)
        pins = (sums[files[0]], sums[files[1]]) if all(file in sums for file in files) else None
        sample = name.startswith("sample/")
        cases.append(Case(name, input_, answer, sample, recipe=recipes.get(name), pins=pins))
    return cases


def _scoring(stated: ProblemFile, cases: Sequence[Case], document: Document) -> Group:
    secret = [case for case in cases if not case.sample]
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


def load_folder(folder: Path, document: Document) -> Problem:
    plan = document.values.get("generator")
    if isinstance(plan, dict) and not _program(folder, "generator"):
        document.values["generator"] = dict.fromkeys(plan)  # unused, so any value will do
    stated = document.read(ProblemFile, VERSION)
    generator = _generator(folder, stated, document)
    cases = _cases(folder, _recipes(stated, generator, document) if generator else {})
    problem = Problem(
        folder.name,
        folder,
        tuple(cases),
        _scoring(stated, cases, document),
        about=stated.about(),
        programs=Programs(
            solution=_program(folder, "solution"),
            brute=_program(folder, "brute"),
            generator=generator,
            validators=tuple(filter(None, [_program(folder, "validator")])),
            expectations=_expectations(folder, stated, document),
            invalid=stated.invalid,
        ),
    )
    checker, interactor = _program(folder, "checker"), _program(folder, "interactor")
    problem = judged_by(stated.limits.applied_to(problem), checker, interactor, stated.protocol)
    return problem.compared_by(comparison(stated.compare))
