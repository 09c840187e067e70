"""The checks of a problem folder that need only read it."""

import re
from collections.abc import Iterator

from roundtable.authoring.checks import Check, Status, check_of
from roundtable.building.cpp import markers
from roundtable.building.cpp.inline import refresh_templates
from roundtable.loaders.data_folder import read_sums
from roundtable.model.problem import Problem
from roundtable.model.verdict import Verdict
from roundtable.support.display import count
from roundtable.support.files import sha256, walk
from roundtable.support.text import read_text

_REQUIRED = (
    "README.md",
    "editorial.md",
    "solution.cpp",
    "brute.cpp",
    "generator.cpp",
    "validator.cpp",
)


def check_metadata(problem: Problem) -> Check:
    folder = problem.path
    faults = [f"{name} is missing" for name in _REQUIRED if not (folder / name).is_file()]
    declared = {expectation.path for expectation in problem.programs.expectations}
    faults += [
        f"{path.relative_to(folder)} has no entry under verdicts in problem.yaml"
        for path in (*walk(folder / "approaches"), *walk(folder / "wrong"))
        if path not in declared
    ]
    faults += [
        f"{expectation.name} is declared AC; move it to approaches/"
        for expectation in problem.programs.expectations
        if expectation.name.startswith("wrong/") and Verdict.AC in expectation.required
    ]
    for kind, sample in (("sample", True), ("secret", False)):
        if not any(case.sample == sample for case in problem.cases):
            faults.append(f"there is no {kind} case")
    if problem.checking.checker and problem.checking.interactor and not problem.checking.testlib:
        faults.append(
            f"{problem.checking.checker.name} would be ignored, since there is an interactor"
        )
    if (
        problem.about.signature
        and problem.programs.solution
        and not markers.driver_of(read_text(problem.programs.solution))
    ):
        faults.append("a problem with a signature needs a driver in solution.cpp")
    return check_of("metadata", faults, "well formed")


def _fenced(statement: str, label: str) -> list[str]:
    return re.findall(rf"(?ms)^```{label}[ \t]*\n(.*?)^```", statement)


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]


def check_statement(problem: Problem) -> Check:
    if problem.checking.interactor:
        return Check("statement", Status.PASSED, "shows a dialogue, which is not compared")
    samples = [case for case in problem.cases if case.sample]

    def faults() -> Iterator[str]:
        for path in sorted(problem.path.glob("README*.md")):
            statement = read_text(path)
            for label in ("input", "output"):
                shown = _fenced(statement, label)
                if len(shown) != len(samples):
                    blocks = count(len(shown), f"{label} block")
                    yield f"{path.name} has {blocks} for {count(len(samples), 'sample')}"
                for text, case in zip(shown, samples, strict=False):
                    file = case.input if label == "input" else case.answer
                    if file and _lines(text) != _lines(read_text(file)):
                        yield f"{path.name} shows another {label} than data/sample/{file.name}"

    return check_of("statement", list(faults()), f"{count(len(samples), 'sample')} as in the data")


def check_templates(problem: Problem) -> Check:
    assert problem.programs.solution
    text = read_text(problem.programs.solution)
    stale = refresh_templates(text, "solution.cpp") != text
    fix = "solution.cpp needs fresh copies of its templates; run `judge bundle --in-place` on it"
    return check_of(
        "templates",
        [fix] if stale else [],
        f"{len(markers.pasted_templates(text))} pasted, none stale",
    )


def stored_hash_faults(problem: Problem) -> list[str]:
    sums = read_sums(problem.path)
    faults = []
    for case in problem.cases:
        for name, path in ((f"{case.name}.in", case.input), (f"{case.name}.ans", case.answer)):
            pin = sums.pop(name, None)
            if pin is None:
                faults.append(f"data/{name} is not pinned; run `judge generate`")
            elif path and sha256(path) != pin:
                faults.append(f"data/{name} does not match its hash in data/SHA256SUMS")
    return faults + [f"data/{name} is pinned but missing" for name in sums]
