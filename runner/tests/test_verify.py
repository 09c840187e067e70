"""Each check of `judge verify` against a folder broken in just that way."""

import shutil
from pathlib import Path

import pytest

from roundtable.authoring.mutants import by_pasted_paragraph, mutants, mutated
from support import COLLECTION, edit, judge, judged, refusal, write

LOOP = "unsigned long long total = 0;"
TEMPLATE = "// BEGIN TEMPLATE sieve.hpp\n// old\n// END TEMPLATE\n#include <cstdio>"
BREAKAGES = {
    "metadata": ("problem.yaml", "verdicts:\n  wrong/int-total.cpp: WA\n", ""),
    "statement": ("README.md", "```output\n6", "```output\n7"),
    "templates": ("solution.cpp", "#include <cstdio>", TEMPLATE),
    "hashes": ("data/secret/one.ans", "1", "2"),
    "hashes:generator": ("generator.cpp", "900'000'000", "800'000'000"),
    "inputs": ("validator.cpp", "count < 1", "count < 2"),
    "validator": ("validator.cpp", "value < 1", "value < 0"),
    "standalone": ("solution.cpp", "<cstdio>", '<cstdio>\n#include "brute.hpp"'),
    "standalone:17": ("solution.cpp", "int main", "consteval int f() { return 1; }\nint main"),
    "solution": ("solution.cpp", LOOP, "unsigned total = 0;"),
    "sanitizers": (
        "solution.cpp",
        LOOP,
        LOOP + "volatile int big = 2147483647; big = big + count;",
    ),
    "brute force": ("brute.cpp", "long long sum", "unsigned sum"),
    "random inputs": ("solution.cpp", LOOP, "unsigned long long total = count == 7;"),
    "random inputs:illegal": ("generator.cpp", ": up_to(size)", ": up_to(size) - (size == 2)"),
    "wrong/int-total.cpp": ("wrong/int-total.cpp", "unsigned total", "long long total"),
}


@pytest.fixture
def problem():
    return Path(shutil.copytree(COLLECTION / "numbers/list-sum", "my-sum"))


def failed_checks(*words):
    [result] = judged("verify", *words, status=1)["results"]
    return {
        check["name"]: check["message"] for check in result["checks"] if check["status"] != "passed"
    }


def test_a_new_problem_verifies_and_is_never_replaced():
    judge("new", problem := "my-sum")
    assert "passed  my-sum" in judge("verify", problem, "--strict").stdout
    assert "already exists" in refusal("new", problem)


@pytest.mark.parametrize("check", BREAKAGES)
def test_each_check_can_fail(problem, check):
    name, old, new = BREAKAGES[check]
    edit(problem / name, old, new)
    assert check.split(":")[0] in failed_checks(problem)


def test_an_answer_with_no_second_opinion_fails_only_when_strict(problem):
    edit(problem / "brute.cpp", "    std::printf", "if (count > 99) return 77; std::printf")
    judge("verify", problem)
    assert failed_checks(problem, "--strict") == {
        "answers": "only solution.cpp vouches for secret/large"
    }


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("limits:", "limts:", "unknown key limts; did you mean limits?"),
        ("time: 5", "time: soon", "time: soon is not a number"),
        ("shape: large", "shape: larg", "did you mean large?"),
        ("version: 1", "version: 2", "needs a newer Roundtable"),
        ("tags:", "difficulty: 2\ntags:", "the key difficulty appears twice"),
        ("  small_size", "\tsmall_size", "indent with spaces"),
        ("int-total.cpp: WA", "int-totl.cpp: WA", "did you mean wrong/int-total.cpp?"),
    ],
)
def test_bad_metadata_is_named(problem, old, new, message):
    edit(problem / "problem.yaml", old, new)
    said = refusal("verify", problem)
    assert message in said
    assert "problem.yaml" in said


def test_generate_changes_pinned_data_only_when_forced(problem):
    sums = (problem / "data/SHA256SUMS").read_text()
    edit(problem / "solution.cpp", LOOP, "unsigned long long total = 1;")
    assert "--force" in refusal("generate", problem)
    assert (problem / "data/SHA256SUMS").read_text() == sums
    judge("generate", problem, "--force")
    assert (problem / "data/secret/one.ans").read_text() == "2\n"
    assert (problem / "data/sample/1.ans").read_text() == "6\n"


def test_generate_refuses_an_illegal_input(problem):
    write(problem, {"data/secret/bad.in": "1\n0\n"})
    assert "secret/bad is rejected" in refusal("generate", problem)


def test_the_audit_finds_a_hole_in_weak_tests_and_closes_it(problem):
    edit(problem / "problem.yaml", "  large: {size: 300, shape: large}\n", "")
    for path in problem.glob("data/secret/large.*"):
        path.unlink()
    judge("generate", problem)
    [weak] = judged("verify", problem, "--mutants", "--save", status=1)["results"]
    assert [hole["change"] for hole in weak["holes"]] == ["long long -> int"]
    [mended] = judged("verify", problem, "--mutants", status=0)["results"]
    assert (mended["killed"], mended["holes"]) == (weak["killed"] + 1, [])


def test_a_mutant_that_no_input_exposes_is_not_a_hole(problem):
    """Every mutant of this solution is well defined, so each has one fate on any machine."""
    edit(problem / "solution.cpp", "int count;", "int count = 0;")
    [audit] = judged("verify", problem, "--mutants", status=0)["results"]
    assert [survivor["change"] for survivor in audit["undistinguished"]] == ["0 -> 1"]


def test_mutants_leave_types_comments_and_strings_alone():
    text = 'vector<pair<int, int>> v; // a < b\nint* p = f("1+1", -x, i<n);'
    assert [mutant.change for mutant in mutants(text)] == ["< -> <="]


def test_the_audit_gives_the_same_counts_where_mutants_cannot_share_a_binary(problem):
    [together] = judged("verify", problem, "--mutants", status=0)["results"]
    edit(problem / "solution.cpp", "int main()", "int unused;\nint& named = ::unused;\nint main()")
    [alone] = judged("verify", problem, "--mutants", status=0)["results"]
    assert together["killed"] > 0
    assert (alone["killed"], alone["holes"]) == (together["killed"], together["holes"])


def test_a_global_that_reads_the_input_kills_no_mutant_beside_it(problem):
    """In a shared binary every variant would read the count, and all of them would fail."""
    path = problem / "solution.cpp"
    path.write_text(
        "#include <bits/stdc++.h>\n"
        "int read() { int x = 0; std::cin >> x; return x; }\n"
        "int count = read();\n"
        "int main() { long long sum{}; while (count--) sum += read(); std::cout << sum; }\n"
    )
    [audit] = judged("verify", problem, "--mutants", status=0)["results"]
    assert [survivor["change"] for survivor in audit["undistinguished"]] == ["0 -> 1"]


def test_changes_in_a_template_are_grouped_by_function_and_can_be_made_at_once():
    text = "// BEGIN TEMPLATE a.hpp\nf(a < 1);\n\ng(a + b);\n// END TEMPLATE\nh(a > b);\n"
    first, second = by_pasted_paragraph(text, mutants(text))
    assert [mutant.change for mutant in second] == ["+ -> -"]
    assert mutated(text, first).splitlines()[1].split() == ["f(a", "<=", "0", ");"]
