"""Which file starts a program, and which others belong to it."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtable.building.renamed import original_name
from support import PATIENCE, adder, c, grade, judge, result_of, write

pytestmark = pytest.mark.usefixtures("sums")
UUID = "-3f2b8c1e-9a4d-4e6f-8b7a-1c2d3e4f5a6b"
ADDITIONS = ["-1", "-7", UUID, " (1)", "(2)", " copy", " copy 2", " - Copy", " - Copy (2)"]
PYTHON = "print(sum(map(int, input().split())))\n"
IN_C = {
    "main.c": '#include "util.h"\n' + adder("add(a, b)"),
    "util.h": "long add(long, long);\n",
    "util.c": '#include "util.h"\nlong add(long a, long b) { return a + b; }\n',
}
IN_PYTHON = {
    "main.py": "from util import add\nprint(add(*map(int, input().split())))\n",
    "util.py": "def add(a, b):\n    return a + b\n",
}
SHIFTED = PYTHON.replace("print(", "import pathlib\nprint(int(PATH.read_text()) + ")
BESIDE = SHIFTED.replace("PATH", '(pathlib.Path(__file__).parent / "shift.txt")')
OPENING = adder("a + b + s", 'int s; fscanf(fopen("data/shift.txt", "r"), "%d", &s)')
STRAYS = {
    "notes.c": "ideas: read two numbers",
    "scratch.py": "for x in",
    "try.py": "print(1)",
    "old/util.c": "long add(long a, long b) { return 0; }",
    "unfinished.c": "void missing(void); void later(void) { missing(); }",
    "test_util.c": c(""),
    "tests/test_main.py": "import unittest, main\nif __name__ == '__main__': unittest.main()",
    "build/CMakeFiles/id.c": c(""),
    "input.txt": "7 7",
    "a.out": b"\x7fELF\0",
    "README.md": "# Sums",
}


def hand_in(students):
    for student, files in students.items():
        write(f"class/{student}", files)


def outcomes(*words, **options):
    return {name: row["score"] or row["notes"] for name, row in grade(*words, **options).items()}


@pytest.mark.parametrize("addition", ADDITIONS)
def test_the_name_of_a_second_copy(addition):
    assert original_name(f"hw-1/util{addition}.py") == "hw-1/util.py"


RIGHT = {
    "notes": {"main.c": adder(), "notes.c": STRAYS["notes.c"], "util.h": "garbage"},
    "scratch": {"main.py": PYTHON, "scratch.py": "for x in"},
    "unit-tests": IN_C | {name: STRAYS[name] for name in ("test_util.c", "notes.c")},
    "python-tests": IN_PYTHON | {"tests/test_main.py": STRAYS["tests/test_main.py"]},
    "self-test": IN_PYTHON | {"util.py": IN_PYTHON["util.py"] + "if __name__ == '__main__': 1"},
    "built": {"src/a.c": adder(), "build/a.c": c(""), "build/CMakeFiles/id.c": c("")},
    "pasted": {"a.c": '#include "one.def"\n' + adder("a + b * ONE"), "one.def": "#define ONE 1"},
    "data": {"main.py": BESIDE, "shift.txt": "0"},
    "opened": {"main.c": OPENING, "data/shift.txt": "0"},
    "at-home": {
        "main.c": adder(first='if (fopen("input.txt", "r")) a = 0'),
        "input.txt": "7 7",
    },
    "downloaded": {"main (1).py": IN_PYTHON["main.py"], "util (1).py": IN_PYTHON["util.py"]},
    "mixed": {
        "main.cpp": "#include <stdio.h>\nlong add(long, long);\n"
        'int main() { long a, b; scanf("%ld %ld", &a, &b); printf("%ld", add(a, b)); }',
        "util.c": "long add(long a, long b) { return a + b; }",
    },
}


def test_strays_cost_nothing_and_data_comes_along():
    hand_in(RIGHT)
    assert outcomes() == dict.fromkeys(RIGHT, "100")
    for student in ("notes", "built", "downloaded", "opened"):
        assert result_of("sums", f"class/{student}")["verdict"] == "AC"
    assert result_of("sums", "class/opened", "--sandbox")["verdict"] == "AC"
    write("class/data", {"shift.txt": "1"})
    assert outcomes()["data"] == "0"


def test_a_zero_is_the_students_own_or_a_flag():
    hand_in(
        {
            "wrong": {"main.py": "print(input())", "scratch.py": "for x in"},
            "broken": IN_C | {"util.c": "long add(", "notes.c": "ideas"},
            "template": {"main.c": c('puts("Hello");'), "test.c": adder()},
            "twice": IN_C | {"better.c": "long add(long a, long b) { return b + a; }"},
            "versions": IN_PYTHON
            | {"util.py": "def add(a, b): 0", "util-1.py": IN_PYTHON["util.py"]},
            "windows": IN_C | {"main.c": IN_C["main.c"].replace("util.h", "Util.h")},
            "package": {
                "app/main.py": "from app.util import add\ninput()",
                "app/util.py": "add = 1",
            },
        }
    )
    found = outcomes()
    assert (found.pop("wrong"), found.pop("broken")) == ("0", "0")
    reasons = {
        "template": "it could be test.c",
        "twice": "unclear which of better.c, util.c",
        "versions": "several versions of util.py",
        "windows": "asks for Util.h",
        "package": "imports from its own package",
    }
    assert {name: note for name, note in found.items() if reasons[name] not in note} == {}


def test_canvas_names_with_any_suffix():
    for id_, addition in enumerate(("-7", UUID), 1):
        files = IN_PYTHON | {"main.py": BESIDE + "import util", "shift.txt": "0"}
        for name, text in files.items():
            write("class", {f"s{id_}_{id_}_9_{name.replace('.', addition + '.')}": text})
    assert outcomes() == {"s1": "100", "s2": "100"}


def test_a_function_beside_a_main_or_under_another_name():
    function = "int add(int a, int b) { return a + b; }\n"
    driver = "#include <cstdio>\n"
    driver += 'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); }\n'
    solution = f"{function}// BEGIN DRIVER\n{driver}// END DRIVER\n"
    plan = "version: 1\ntitle: Add\nsignature: int add(int a, int b)"
    write("add", {"problem.yaml": plan, "solution.cpp": solution})
    write("add/data/sample", {"1.in": "1 2\n", "1.ans": "3\n"})
    judge("generate", "add")
    write(".", {"hw.yaml": "problems: [{problem: add, weight: 50}, {problem: sums, weight: 50}]"})
    answers = {
        "leftover": {"add.cpp": function + "int main() { add(2, 2); }"},
        "whole": {"add.cpp": function + driver},
        "wrong": {"add.cpp": function.replace("+", "-") + "int main() {}"},
        "misnamed": {"part1.cpp": function},
        "absent": {},
    }
    hand_in({name: files | {"sums.py": PYTHON} for name, files in answers.items()})
    found = outcomes(assignment="hw.yaml")
    assert "no source file matches the name add" in found.pop("misnamed")
    assert found == {"leftover": "100", "whole": "100", "wrong": "50", "absent": "50"}


LONE = {
    "main.c": IN_C | {"other.c": "ideas"},
    "main.py": IN_PYTHON
    | {"util.py": "from lib.more import add", "lib/more.py": IN_PYTHON["util.py"]},
    "main.go": {
        "main.go": 'package main\nimport ("fmt"; "hw/sums")\n'
        "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(sums.Add(a, b) + zero) }",
        "zero.go": "package main\nconst zero = 0",
        "sums/add.go": "package sums\nfunc Add(a, b int) int { return a + b }",
        "go.mod": "module hw\n",
        "notes.go": "package main\nideas",
        "main_test.go": "package main\nunfinished",
    },
    "main.rs": {
        "main.rs": "mod util; fn main() { let mut line = String::new(); "
        'std::io::stdin().read_line(&mut line).unwrap(); println!("{}", util::sum(&line)); }',
        "util/mod.rs": "pub fn sum(line: &str) -> i64 "
        "{ line.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum() }",
        "notes.rs": "ideas",
    },
}


@pytest.mark.parametrize("flags", [[], ["--sandbox"]], ids=["open", "isolated"])
@pytest.mark.parametrize("main", LONE)
def test_modules_beside_a_file(main, flags):
    if not shutil.which({"main.go": "go", "main.rs": "rustc"}.get(main, "sh")):
        pytest.skip("its compiler is not installed")
    write("own", LONE[main])
    result = result_of("sums", f"own/{main}", *flags, "--compile-limit", PATIENCE)
    assert result["verdict"] == "AC", result


def test_data_beside_a_file_is_hidden_in_isolation_and_said_to_be():
    write("own", {"main.py": BESIDE, "shift.txt": "0"})
    assert result_of("sums", "own/main.py")["verdict"] == "AC"
    assert "isolation hides shift.txt" in result_of("sums", "own/main.py", "--sandbox")["diagnosis"]
    write("own", {"shift.txt": "1"})
    assert result_of("sums", "own/main.py")["verdict"] == "WA"


@pytest.mark.parametrize("module", ["sums.model", "linked"])
def test_isolation_lends_no_module_of_the_problem_or_from_elsewhere(module):
    write(".", {"sums/model.py": PYTHON, "../private.py": PYTHON, "a.py": f"import {module}"})
    os.symlink(Path("../private.py").resolve(), "linked.py")
    assert result_of("sums", "a.py", "--sandbox")["verdict"] == "RE"


def test_a_program_that_reads_a_copy_of_the_sample_does_not_pass():
    write("one", {"1.in": "1 2\n", "1.ans": "3\n"})
    write(".", {"a.py": PYTHON.replace("input()", 'open("in.txt").read()'), "in.txt": "1 2"})
    assert result_of("one", "a.py")["verdict"] == "RE"


@st.composite
def untidy_submissions(draw):
    files = draw(st.sampled_from([IN_C, IN_PYTHON, RIGHT["data"], {"sum.c": adder()}]))
    inner = draw(st.sampled_from(["", "src/", "hw 1/final/", "test/", "build/"]))
    suffixes = st.sampled_from(["", "", *ADDITIONS])
    renamed = {
        inner + name.replace(".", draw(suffixes) + "."): text for name, text in files.items()
    }
    strays = draw(st.lists(st.sampled_from(sorted(STRAYS)), max_size=3))
    return {draw(st.sampled_from(["", inner])) + name: STRAYS[name] for name in strays} | renamed


def test_a_right_submission_gets_full_marks_or_a_flag_however_untidy():
    submissions = []

    @settings(max_examples=30)
    @given(untidy_submissions())
    def collect(files):
        submissions.append(files)

    collect()
    hand_in(dict(enumerate(submissions)))
    marks = grade()
    for number, files in enumerate(submissions):
        row = marks[str(number)]
        assert row["score"] == "100" or (row["status"] == "flagged" and row["notes"]), files
    assert sum(row["score"] == "100" for row in marks.values()) > len(submissions) / 2
