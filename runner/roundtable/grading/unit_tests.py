"""A GoogleTest file as a problem. Each test is a case, and so runs in a process of its own."""

import fnmatch
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from roundtable.building.cpp.lexer import bare_code
from roundtable.model.problem import FULL_SCORE, Case, Comparison, Group, Problem, Rules
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest
from roundtable.support.text import read_text

TEST = r"\b(?:TYPED_)?TEST(?:_[FP])?\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)"


def _matching(names: Sequence[str], pattern: str, path: Path) -> list[str]:
    if found := [name for name in names if fnmatch.fnmatchcase(name, pattern)]:
        return found
    raise JudgeError(f"{path}: no test is named {pattern}; it has {', '.join(names)}")


def load_unit_tests(path: Path, weights: Mapping[str, float], public: Sequence[str]) -> Problem:
    """Of several patterns that give a test its weight, the last counts."""
    text = read_text(path)
    tests = re.findall(TEST, re.sub(r"(?m)^\s*#\s*define(?:.*\\\n)*.*", "", bare_code(text)))
    names = [".".join(test) for test in tests if not any(w.startswith("DISABLED_") for w in test)]
    if not names:
        raise JudgeError(f"{path}: has no TEST(Suite, Name)")
    points = dict.fromkeys(names, 1.0)
    for pattern, weight in weights.items():
        points |= dict.fromkeys(_matching(names, pattern, path), weight)
    shown = {name for pattern in public for name in _matching(names, pattern, path)}
    token, nothing = digest(text, str(path.resolve())), Path(os.devnull)

    def case(name: str) -> Case:
        suite, test = name.split(".")
        # A test with parameters or types is one case, which all its instances must pass.
        instances = f"{name}:*/{name}/*:{suite}/*.{test}:*/{suite}/*.{test}"
        return Case(
            name,
            nothing,
            nothing,
            name in shown,
            Comparison(only="unit-test"),
            arguments=(f"--gtest_filter={instances}",),
            checker_arguments=(token,),
        )

    total = sum(points.values())
    if not total:
        raise JudgeError(f"{path}: every test has the weight 0")
    shares = (Group("", (name,), FULL_SCORE * worth / total) for name, worth in points.items())
    scoring = Group("", tuple(shares), FULL_SCORE, "sum")
    rules = Rules(unit_tests=(path, token))
    return Problem(path.stem, path, tuple(map(case, points)), scoring, rules=rules)


def with_unit_cases(workspace: Problem) -> Problem:
    """For a workspace that names its unit tests."""
    assert workspace.rules.unit_tests
    if workspace.cases or workspace.unanswered:
        raise JudgeError(f"{workspace.path}: has both unit_tests and tests/; keep one")
    tests = load_unit_tests(workspace.rules.unit_tests[0], {}, ["*"])
    rules = workspace.rules._replace(unit_tests=tests.rules.unit_tests)
    return workspace._replace(cases=tests.cases, scoring=tests.scoring, rules=rules)
