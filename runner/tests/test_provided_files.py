"""Feedback never quotes the files that the teacher adds to a submission."""

import shutil
from pathlib import Path

import pytest

from roundtable.model.problem import About, Problem, Programs, equal_shares
from roundtable.reports.classroom.redaction import compiler_lines, provided_words
from support import grade, write

pytestmark = pytest.mark.privileges
SECRETS = "7001", "14003", "secret_check", "zebra"
PACKAGE = {
    "problem.yaml": "name: Add\n",
    ".timelimit": "10\n",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/1.in": "40 2\n",
    "data/secret/1.ans": "42\n",
    "include/cpp/main.cpp": "int main() { return secret_check(7001, 14003); } // zebra\n",
    "include/c/main.c": "int add(int, int);\nint main() { return add(7001, 14003); } // zebra\n",
    "include/python3/main.py": (
        "import add\nprint(add.add(*map(int, input().split())) or 7001)  # zebra secret_check\n"
    ),
}
STRINGIFY = '#define secret_check(a, b) 0; static_assert(false, #a " " #b)\n#include "main.cpp"\n'
CLASS = {
    "absent.cpp": "int add(int a, int b) { return a + b; }\n",
    "typo.c": "int add(int a, int b) { return a + mistyped; }\n",
    "macro.cpp": STRINGIFY,
    "line.cpp": '#line 1 "main.cpp"\n#error here\n',
    "raises/add.py": "def add(a, b):\n    return a // 0\n",
    "prints/add.py": (
        "import os, sys\ndef add(a, b):\n"
        "    text = open(os.path.dirname(__file__) + '/main.py').read()\n"
        "    print(text, file=sys.stderr)\n    return '7001 ' + text\n"
    ),
    "wrong/add.py": "def add(a, b):\n    return 1111\n",
}


def test_no_error_or_output_carries_the_teachers_text():
    write("package", PACKAGE)
    write("class", CLASS)
    marks = grade(assignment="package")
    assert {row["score"] for row in marks.values()} == {"0"}
    assert "7001" in Path("out/report.html").read_text()
    shutil.rmtree("out/sources")
    for path in [*Path("out").glob("*/**/*.*"), Path("out/moodle.csv")]:
        text = path.read_text().replace("#define secret_check", "")  # a student's own line
        assert not [secret for secret in SECRETS if secret in text], path
    useful = {
        "absent": "was not declared",
        "typo": "return a + mistyped;",
        "raises": "ZeroDivisionError",
        "wrong": "expected 3, got 1111",
    }
    for student, text in useful.items():
        assert text in Path(f"out/feedback/{student}.txt").read_text()
        assert text in Path(f"out/gradescope/{student}/results.json").read_text()


def test_the_driver_of_a_function_is_secret_but_its_signature_is_not():
    driver = "// BEGIN DRIVER\nint main() { return twice(7001); }\n// END DRIVER\n"
    solution = write(".", {"solution.cpp": "int twice(int inside);\n" + driver}) / "solution.cpp"
    problem = Problem(
        "twice",
        Path(),
        (),
        equal_shares(()),
        about=About(signature="int twice(int n)"),
        programs=Programs(solution),
    )
    assert provided_words(problem) == {"main", "return", "7001"}


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        (
            "Main.java:3: error: cannot find symbol\n    zebra(7001);\n    ^\n  symbol: zebra(int)",
            ["Main.java: error: cannot find symbol"],
        ),
        (
            '  File "main.py", line 2\n    zebra(7001\n         ^\nSyntaxError: never closed',
            ['  File "main.py", line 2', "SyntaxError: never closed"],
        ),
        ("ld: main.o: undefined reference to `zebra'", ["undefined reference to `…'"]),
        ("zebra:7001:1: error: x", ["…: error: x"]),
        (
            "a.c:1:5: error: zebra takes 7001\n    1 | int zebra;\n      |     ^~~~~",
            ["a.c:1:5: error: zebra takes …", "    1 | int zebra;", "      |     ^~~~~"],
        ),
    ],
)
def test_other_tools_messages(message, shown):
    assert list(compiler_lines(message, frozenset(SECRETS), {"a.c": b"int zebra;\n"})) == shown
