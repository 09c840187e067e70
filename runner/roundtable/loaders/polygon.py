"""Polygon packages, standard or full. What a standard one lacks is made when it is judged."""

import re
import shlex
from pathlib import Path

from roundtable.loaders.polygon_file import Element
from roundtable.loaders.polygon_scoring import read_scoring
from roundtable.loaders.shared_keys import Mebibytes, Seconds
from roundtable.model.problem import (
    PLAIN_FILE_NAME,
    About,
    Case,
    Checking,
    Expectation,
    Limits,
    NamedFiles,
    Package,
    Problem,
    Programs,
    equal_shares,
)
from roundtable.model.verdict import Verdict
from roundtable.support.schema import Count, Number, convert

_FAILURES = frozenset({Verdict.WA, Verdict.TLE, Verdict.MLE, Verdict.OLE, Verdict.RE})
# What a solution must get on some test. On the others it may get the same, or AC.
_TAGS = {
    "main": {Verdict.AC},
    "accepted": {Verdict.AC},
    "wrong-answer": {Verdict.WA},
    "presentation-error": {Verdict.WA},
    "time-limit-exceeded": {Verdict.TLE},
    "memory-limit-exceeded": {Verdict.MLE},
    "time-limit-exceeded-or-accepted": {Verdict.TLE, Verdict.AC},
    "time-limit-exceeded-or-memory-limit-exceeded": {Verdict.TLE, Verdict.MLE},
    "rejected": _FAILURES,
    "failed": _FAILURES,
}


def _testset(judging: Element) -> Element:
    testsets = judging.all("testset")
    usual = [testset for testset in testsets if testset.get("name") == "tests"]
    if not usual and len(testsets) != 1:
        judging.fail("has no testset named tests")
    return (usual or testsets)[0]


def _numbered(testset: Element, key: str, position: int) -> str:
    pattern = testset.text(key)
    if not re.fullmatch(r"[^%]*%(0?\d)?d[^%]*", pattern):
        testset.fail(f"{key} is not a pattern such as tests/%02d")
    return pattern % position


def _generator_call(root: Element, test: Element, name: str) -> tuple[Path, tuple[str, ...]]:
    advice = "download the full package"
    if not test.get("cmd") or test.get("from-file"):
        root.fail(f"{name} is missing, and cannot be generated here; {advice}")
    try:
        program, *arguments = shlex.split(test.get("cmd"))
    except ValueError:
        test.fail(f"the command of {name} cannot be read")
    sources = root.all("files/executables/executable/source")
    generators = {Path(source.get("path")).stem: source for source in sources}
    if program not in generators:
        root.fail(f"{name} is missing, and so is its generator {program}; {advice}")
    return generators[program].file(), tuple(arguments)


def _case(root: Element, testset: Element, test: Element, position: int) -> Case:
    name = _numbered(testset, "input-path-pattern", position)
    input_ = root.inside(name)
    answer = root.inside(_numbered(testset, "answer-path-pattern", position))
    group = ("--group", test.get("group")) if test.get("group") else ()
    return Case(
        name,
        input_ if input_.is_file() else None,
        answer if answer.is_file() else None,
        test.get("sample") == "true",
        validator_arguments=(("", ("--testset", testset.get("name") or "tests", *group)),),
        made_by=None if input_.is_file() else _generator_call(root, test, name),
    )


def _expectations(solution: Element, groups: dict[str, list[str]]) -> list[Expectation]:
    source = solution.one("source")
    name, path = source.get("path"), source.file()
    old_python = source.get("type") in ("python.2", "python.pypy2")

    def expect(tag: str, cases: str = "") -> Expectation:
        required = frozenset(_TAGS.get(tag, ()))
        language = "python2" if old_python else ""
        return Expectation(name, path, required, required | {Verdict.AC}, cases, language=language)

    by_group = [
        expect(extra.get("tag"), "|".join(map(re.escape, groups[extra.get("group")])))
        for extra in solution.all("extra-tags/extra-tag")
        if extra.get("group") in groups and extra.get("tag") in _TAGS
    ]
    return [expect(solution.get("tag")), *by_group]


def _checking(root: Element, judging: Element) -> Checking:
    def tool(role: str) -> Path | None:
        return next((source.file() for source in root.all(f"assets/{role}/source")), None)

    names = [judging.get(key) for key in ("input-file", "output-file")]
    names = ["" if name in ("stdin", "stdout") else name for name in names]
    for name in filter(None, names):
        if not re.fullmatch(PLAIN_FILE_NAME, name):
            judging.fail(f"{name} is not a plain file name")
    percent = judging.get("treat-points-from-checker-as-percent") == "true"
    return Checking(
        checker=tool("checker"),
        interactor=tool("interactor"),
        testlib=True,
        full_points=100 if percent else None,
        files=NamedFiles(*names),
    )


def _limits(testset: Element) -> Limits:
    def limit(key: str, unit: int, kind: object) -> float:
        where = f"{testset.file_name}: {key}"
        amount = convert(testset.text(key), Number, where) / unit
        value: float = convert(str(amount if kind is Seconds else round(amount)), kind, where)
        return value

    return Limits(
        limit("time-limit", 1000, Seconds), int(limit("memory-limit", 1 << 20, Mebibytes))
    )


def _refuse_unsupported(root: Element, judging: Element) -> None:
    if convert(judging.get("run-count") or "1", Count, f"{root.file_name}: run-count") > 1:
        root.fail("not supported: a run-count above 1")
    if any(asset.get("name") == "solution" for asset in root.all("files/resources/file/*/asset")):
        root.fail("not supported: graders, which are built into the solution")


def load_polygon(folder: Path, root: Element) -> Problem:
    judging = root.one("judging")
    _refuse_unsupported(root, judging)
    testset = _testset(judging)
    tests = testset.all("tests/test")
    if not tests:
        testset.fail("lists no tests")
    cases = [_case(root, testset, test, position) for position, test in enumerate(tests, 1)]
    by_name = {case.name: test for case, test in zip(cases, tests, strict=True)}
    groups: dict[str, list[str]] = {}
    for name, test in by_name.items():
        groups.setdefault(test.get("group"), []).append(name)
    solutions = root.all("assets/solutions/solution")
    main = next((one.one("source").file() for one in solutions if one.get("tag") == "main"), None)
    checking = _checking(root, judging)
    unanswered = [case.name for case in cases if not case.answer]
    if unanswered and (main is None or checking.interactor):
        root.fail(f"{unanswered[0]} has no answer; download the full package")
    titles = {name.get("language"): name.get("value") for name in root.all("names/name")}
    return Problem(
        folder.name,
        folder,
        tuple(cases),
        read_scoring(testset, by_name, groups) or equal_shares(cases),
        _limits(testset),
        About(titles.get("english") or next(iter(titles.values()), folder.name)),
        checking,
        Programs(
            solution=main,
            validators=tuple(one.file() for one in root.all("assets/validators/validator/source")),
            expectations=tuple(rule for one in solutions for rule in _expectations(one, groups)),
        ),
        Package(kattis=False),
    )
