"""Our own problem folders (docs/writing-a-problem.md)."""

import fnmatch
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from roundtable.loaders.common import PROTOCOLS, judged_by, read_comparison, stated_limits
from roundtable.model.problem import (
    About,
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
from roundtable.support.schema import Fields
from roundtable.support.text import read_text

VERSION = 1
SUMS = "data/SHA256SUMS"
_KEYS = (
    *About._fields,
    "version",
    "limits",
    "compare",
    "protocol",
    "generator",
    "tests",
    "groups",
    "verdicts",
    "invalid",
)
_DECLARABLE = ("AC", "WA", "TLE", "MLE", "OLE", "RE", "CE")


def read_about(fields: Fields) -> About:
    return About(
        fields.text("title"),
        fields.text("ref"),
        fields.text("judge"),
        fields.text("url"),
        fields.integer("difficulty", 0, 1, 5),
        fields.text("technique"),
        fields.texts("tags"),
        fields.text("signature"),
    )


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


def _generator(folder: Path, fields: Fields) -> Generator | None:
    plan = fields.section("generator").only(Generator._fields[1:])
    path = _program(folder, "generator")
    if path is None:
        if "tests" in fields:
            fields.fail("tests are listed, but generator.cpp is missing")
        return None
    small = plan.integer("small_size", 100, low=1)
    largest = plan.integer("max_size", small, low=1)
    return Generator(path, plan.texts("shapes") or ("",), min(small, largest), largest)


def _recipes(fields: Fields, generator: Generator) -> dict[str, Recipe]:
    tests = fields.section("tests")
    recipes = {}
    for name in tests.values:
        test = tests.section(name).only(Recipe._fields).require("size")
        if not re.fullmatch(r"\w[\w.-]*", name):
            test.fail("a case name may hold only letters, digits, dots and dashes")
        recipes[f"secret/{name}"] = Recipe(
            test.integer("seed", zlib.crc32(name.encode())),
            test.integer("size", 1, 1, generator.max_size),
            test.choice("shape", generator.shapes, generator.shapes[0]),
        )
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


def _scoring(fields: Fields, cases: Sequence[Case]) -> Group:
    secret = [case for case in cases if not case.sample]
    groups = []
    for group in fields.sections("groups"):
        group.only(("name", "points", "cases")).require("name", "points", "cases")
        chosen = set()
        for pattern in group.texts("cases"):
            matches = fnmatch.filter((case.name for case in secret), f"secret/{pattern}")
            if not matches:
                group.fail(f"no secret case matches {pattern}")
            chosen.update(matches)
        members = tuple(case.name for case in secret if case.name in chosen)
        groups.append(Group(group.text("name"), members, group.number("points", 0)))
    if not groups:
        return equal_shares(secret or cases)
    for case in secret:
        if not any(case.name in group.members for group in groups):
            fields.fail(f"groups: the case {case.name} is in no group")
    return Group("", tuple(groups), sum(group.points for group in groups), "sum")


def _expectations(folder: Path, fields: Fields) -> tuple[Expectation, ...]:
    verdicts = fields.section("verdicts")
    found = []
    for name in verdicts.values:
        if not (folder / name).is_file() or ".." in Path(name).parts or name.startswith("/"):
            others = (str(path.relative_to(folder)) for path in folder.glob("*/*.*"))
            verdicts.fail(f"{name} is not a file of this problem{suggest(name, others)}")
        declared = verdicts.texts(name)
        if not declared or not set(declared) <= set(_DECLARABLE):
            verdicts.fail(f"{name} needs one of {', '.join(_DECLARABLE)}")
        required = frozenset(map(Verdict, declared))
        found.append(Expectation(name, folder / name, required, required | {Verdict.AC}))
    return tuple(found)


def load_folder(folder: Path, fields: Fields) -> Problem:
    fields.version(VERSION).only(_KEYS).require("version", "title")
    generator = _generator(folder, fields)
    cases = _cases(folder, _recipes(fields, generator) if generator else {})
    problem = Problem(
        folder.name,
        folder,
        tuple(cases),
        _scoring(fields, cases),
        about=read_about(fields),
        programs=Programs(
            solution=_program(folder, "solution"),
            brute=_program(folder, "brute"),
            generator=generator,
            validators=tuple(filter(None, [_program(folder, "validator")])),
            expectations=_expectations(folder, fields),
            invalid=fields.texts("invalid"),
        ),
    ).with_limits(*stated_limits(fields))
    checker, interactor = _program(folder, "checker"), _program(folder, "interactor")
    protocol = fields.choice("protocol", (*PROTOCOLS, ""), "")
    return judged_by(problem, checker, interactor, protocol).compared_by(read_comparison(fields))
