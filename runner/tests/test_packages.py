"""Kattis packages, read and written."""

import zipfile
from pathlib import Path

import pytest

from support import adder, c, judge, judged, refusal, result_of, spin, write, zipped

CURRENT = "problem_format_version: 2025-09\nname: Sum\nuuid: x\nlimits: {time_limit: 10}\n"
BASE = {
    "problem.yaml": "name: Sum\n",
    "submissions/accepted/a.c": adder(),
    "input_validators/v.c": c("return 42;"),
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/a/1.in": "2 2\n",
    "data/secret/a/1.ans": "4\n",
    "data/secret/b/1.in": "50 2\n",
    "data/secret/b/1.ans": "52\n",
}
LEGACY_SCORES = {
    "problem.yaml": "type: scoring\n",
    "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample\n",
    "data/secret/testdata.yaml": "grader_flags: accept_if_any_accepted\n",
    "data/secret/a/testdata.yaml": "accept_score: 30\ngrader_flags: min\n",
    "data/secret/b/testdata.yaml": "accept_score: 70\ngrader_flags: min\n",
}
CURRENT_SCORES = {
    "problem.yaml": CURRENT + "type: scoring\n",
    "data/secret/a/test_group.yaml": "max_score: 30\n",
    "data/secret/b/test_group.yaml": "max_score: 70\nrequire_pass: secret/a\n",
}


def statuses(*words, status=0):
    [result] = judged("verify", *words, status=status)["results"]
    return {check["name"]: (check["status"], check["message"]) for check in result["checks"]}


@pytest.mark.parametrize(
    ("files", "expression", "score"),
    [
        (LEGACY_SCORES, "4", 30),
        (LEGACY_SCORES, "52", 70),
        (CURRENT_SCORES, "4", 30),
        (CURRENT_SCORES, "52", 0),
        (CURRENT_SCORES, "a + b", 100),
        ({}, "4", 0),
    ],
)
def test_groups_are_scored_by_the_packages_rules(files, expression, score):
    write(".", {"a.c": adder(expression)})
    result = result_of(zipped("sum.kpp", {f"sum/{n}": t for n, t in (BASE | files).items()}), "a.c")
    assert (result["score"], result["max_score"]) == (score, 100)


@pytest.mark.parametrize(("multiplier", "verdict", "score"), [("0.5", "AC", 50), ("2", "JE", 0)])
def test_a_checker_can_give_part_of_a_case(multiplier, verdict, score):
    body = f'chdir(argv[3]); fputs("{multiplier}", fopen("score_multiplier.txt", "w")); return 42;'
    write(
        "sum", BASE | {"problem.yaml": CURRENT + "type: scoring\n", "output_validator/v.c": c(body)}
    )
    result = result_of("sum")
    assert (result["verdict"], result["score"]) == (verdict, score)


@pytest.mark.parametrize(
    ("flags", "printed", "verdict"),
    [
        ("", "YES 100", "AC"),
        ("case_sensitive", "YES 100", "WA"),
        ("space_change_sensitive", "yes  100", "WA"),
        ("float_relative_tolerance 0.1", "yes 1.05e2", "AC"),
        ("float_absolute_tolerance 0.1", "yes 105", "WA"),
    ],
)
def test_the_default_validator_takes_its_flags(flags, printed, verdict):
    files = {
        "problem.yaml": f"validator_flags: {flags}\n",
        ".timelimit": "10",
        "data/secret/1.in": "",
    }
    write("p", files | {"data/secret/1.ans": "yes 100\n", "a.c": c(f'puts("{printed}");')})
    assert result_of("p", "p/a.c")["verdict"] == verdict


def test_package_data_is_taken_byte_for_byte():
    write("sum", BASE | {"data/sample/1.ans": "\ufeff3\n", ".timelimit": "10"})
    assert result_of("sum", "--samples")["verdict"] == "WA"


def test_submissions_are_held_to_their_folders():
    submissions = {
        "wrong_answer/wrong.c": adder("4"),
        "wrong_answer/right.c": adder(),
        "time_limit_exceeded/slow.c": c(spin(30)),
        "run_time_error/folder/main.c": c("abort();"),
        "accepted/a.hs": "main = return ()",
        "accepted/old.py": "print raw_input()",
        "other/a.c": adder(),
    }
    write("sum", BASE | {f"submissions/{name}": text for name, text in submissions.items()})
    found = statuses("sum", status=1)
    assert found["metadata"] == ("passed", "time limit 1 s")
    assert [name for name in found if found[name][0] == "failed"] == ["wrong_answer/right.c"]
    assert found["accepted/old.py"] == ("skipped", "it is written in Python 2")
    assert found["accepted/a.hs"] == ("skipped", "no language has this extension")
    assert found["other/a.c"][0] == "skipped"


def test_the_time_limit_is_a_multiple_of_the_slowest_accepted():
    busy = adder(first=f"if (a == 1) {spin(0.26)}")
    write(
        "sum",
        BASE | {"submissions/accepted/a.c": busy, "problem.yaml": "limits: {time_multiplier: 4}"},
    )
    assert statuses("sum")["metadata"] == ("passed", "time limit 2 s")


def test_submissions_yaml_adds_rules():
    rules = "rejected/{a,b}.c:\n  score: 30\n  secret/a: {permitted: [AC]}\n"
    files = {"submissions.yaml": rules, "rejected/a.c": adder("4"), "rejected/b.c": adder("52")}
    write(
        "sum", BASE | CURRENT_SCORES | {f"submissions/{name}": text for name, text in files.items()}
    )
    found = statuses("sum", status=1)
    assert (found["rejected/a.c"][0], found["rejected/b.c"][0]) == ("passed", "failed")


def test_an_illegal_input_fails():
    write("sum", BASE | {"input_validators/v.c": c("return 43;")})
    assert statuses("sum", status=1)["input_validators/v.c"][0] == "failed"


def test_included_files_are_laid_over_a_submission():
    driver = adder("add(a, b)").replace("int main", "long add(long, long);\nint main")
    add = "long add(long a, long b) { return a + b; }"
    write("sum", BASE | {"include/c/driver.c": driver, "submissions/accepted/a.c": add})
    assert result_of("sum")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("files", "feature"),
    [
        ({"problem.yaml": CURRENT + "type: submit-answer"}, "submit-answer"),
        ({"problem.yaml": CURRENT, "data/sample/1.files/x": ""}, ".files"),
        (
            {"problem.yaml": "type: scoring", "data/testdata.yaml": "grading: custom"},
            "custom graders",
        ),
        ({"problem.yaml": "grading: {objective: min}"}, "objective: min"),
        ({"problem.yaml": "validator_flags: fuzzy"}, "no flag fuzzy"),
        ({"problem.yaml": "nmae: x"}, "unknown key nmae"),
    ],
)
def test_an_unsupported_feature_is_refused_by_name(files, feature):
    assert feature in refusal("test", write("sum", BASE | files))


@pytest.mark.parametrize("name", ["twice", "any-split", "guess-the-number"])
def test_an_export_verifies_as_a_package(name):
    path = judged("export", name)["path"]
    assert path == name.replace("-", "")
    found = statuses(path)
    assert {status for status, _ in found.values()} == {"passed"}
    assert any(check.startswith("wrong_answer/") for check in found)
    assert "\\problemname{" in Path(path, "problem_statement/problem.en.tex").read_text()
    assert "already exists" in refusal("export", name)


def test_an_export_keeps_its_scores_for_kattis_and_is_a_zip_for_domjudge():
    judge("new", "p")
    with open("p/problem.yaml", "a") as plan:
        plan.write(
            "groups:\n- {name: s, points: 25, cases: [one]}\n- {name: l, points: 75, cases: '*'}"
        )
    judge("export", "p", "--out", "scored")
    assert "accept_score: 25.0\n" in Path("scored/data/secret/01-s/testdata.yaml").read_text()
    assert result_of("scored", "p/wrong/int-total.cpp")["score"] == 25
    assert statuses("scored")["partially_accepted/wrong-int-total.cpp"][0] == "passed"
    judge("export", "p", "--for", "domjudge")
    assert {"problem.yaml", ".timelimit"} <= set(zipfile.ZipFile("p.zip").namelist())
    assert b"<h2>Input</h2>" in zipfile.ZipFile("p.zip").read("problem.html")


def test_a_workspaces_time_limit_replaces_an_inferred_one():
    write("sum", BASE)
    judge("start", "sum", "w", "--language", "c")
    settings = Path("w/workspace.yaml").read_text() + "limits: {time: 0.25}\n"
    write("w", {"main.c": c(spin(9)), "workspace.yaml": settings})
    assert result_of("w", "--samples")["cases"][0]["message"] == "used more than 250 ms of CPU time"
