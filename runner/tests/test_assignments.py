"""Model solutions, provided files, unit tests, forbidden names and lenient comparisons."""

import json
from pathlib import Path

import pytest

from roundtable.judging.forbidden import forbidden_use
from roundtable.judging.lenient.checker import fault
from roundtable.model.problem import Rules
from support import adder, c, grade, refusal, result_of, write

ADDS = "print(sum(map(int, input().split())))"


def set_work(**keys):
    write(".", {"hw.yaml": json.dumps({"problems": [keys]})})


def scores(*words):
    rows = grade("--no-diagnose", *words, assignment="hw.yaml")
    return {name: row["score"] for name, row in rows.items()}


def test_a_model_in_another_language_gives_the_answers():
    write(".", {"t/1.in": "1 2\n", "t/2.in": "40 2\n", "model.py": ADDS})
    write("class", {"ada.c": adder(), "ben.c": adder("3"), "cy.py": ADDS})
    set_work(problem="t", solution="model.py", language="c")
    assert scores() == {"ada": "100", "ben": "50", "cy": "0"}
    assert "cy.py is not written in C" in Path("out/feedback/cy.txt").read_text()


@pytest.mark.parametrize(
    ("model", "why"),
    [(adder("3"), "gets WA on 2"), ("int main(", "the model solution"), (c("return 3;"), "RE")],
)
def test_nobody_is_marked_if_the_model_fails(sums, model, why):
    write(".", {"model.c": model, "class/ada.c": adder()})
    set_work(problem="sums", solution="model.c")
    assert why in refusal("grade", "hw.yaml", "class", "--out", "out")
    assert not Path("out").exists()


def test_a_provided_driver_cannot_be_replaced(sums):
    driver = adder("add(a, b)").replace("int main", '#include "add.h"\nint main')
    right = '#include "add.h"\nlong add(long a, long b) { return a + b; }'
    write(".", {"main.c": driver, "add.h": "long add(long, long);"})
    write("class", {"ada/add.c": right, "ben/add.c": right, "ben/main.c": driver})
    write("class", {"cy/add.c": "long add(long a, long b) { return 0; }", "cy/Main.c": adder()})
    write("class", {"dot/src/add.c": right, "dot/src/my_test.c": c("return 0;")})
    write("class", {"eve/main.py": ADDS, "eve/add.py": ADDS})
    set_work(problem="sums", provide=["main.c", "add.h"])
    assert scores() == {"ada": "100", "ben": "100", "cy": "0", "dot": "100", "eve": "0"}


def test_a_beginners_ways_can_be_accepted():
    write("t", {"1.in": "1 2\n", "1.ans": "Enter two numbers: Average: 1.50\n"})
    average = 'a, b = map(float, input("{}").split())\nprint("Mean =", (a + b) / {})\n'
    programs = {
        "reworded.py": average.format("Please enter 2 numbers: ", 2),
        "korean.py": average.format("두 수를 입력하세요: ", 2),
        "waits.py": average.format("", 2) + "input()",
        "wrong.py": average.format("", 3),
        "void.c": 'int puts(const char*); void main() { puts("1.5"); }',
        "crashes.c": c('puts("1.5"); fflush(stdout); abort();'),
    }
    write("class", programs)
    set_work(problem="t", compare="numbers", ignore_exit_status=True)
    assert [name for name, score in scores().items() if score != "100"] == ["crashes", "wrong"]


@pytest.mark.parametrize(
    ("mode", "answer", "right", "wrong"),
    [
        ("numbers", "Sum: 3", ["3.0", "x1 = 3", "Enter 2 values: 3"], ["", "-3", "3 3", "1 2 3"]),
        ("contains", "area 1.5\nok", ["the area  1.5.\nok!"], ["area 1.55 ok", "ok area 1.5"]),
        ("regex", r"^\d+ items?$", ["hi\n3 items\n"], ["no items"]),
    ],
)
def test_the_lenient_comparisons(mode, answer, right, wrong):
    passing = [text for text in (*right, *wrong) if not fault(answer, text, [mode, "", "0", "0"])]
    assert passing == right


def test_an_answer_that_checks_nothing_is_refused():
    write(".", {"t/1.in": "", "t/1.ans": "yes\n", "class/ada.py": ""})
    set_work(problem="t", compare="numbers")
    assert "nothing for `compare: numbers`" in refusal("grade", "hw.yaml", "class", "--out", "o")


@pytest.mark.parametrize(
    ("name", "code", "certain"),
    [
        ("a.cpp", "#  include <stack>\n", True),
        ("a.cpp", '// system("ls")\nconst char* text = "system(1)"; int system_count;', None),
        ("a.c", 'int main() { system("ls"); }', True),
        ("a.c", "void system(int n) {}\nint main() { system(1); }", False),
        ("a.cpp", "#include <bits/stdc++.h>\nstd::stack<int> values;", False),
        ("a.py", "from itertools import count", True),
        ("a.py", "# import itertools", None),
    ],
)
def test_what_is_forbidden(name, code, certain):
    use = forbidden_use({name: code.encode()}, Rules(forbidden=("<stack>", "system", "itertools")))
    assert (use and use.certain) is certain


def test_flags_reach_the_compiler(sums):
    write("class", {"ada.c": adder("a + b + OFFSET - 7")})
    set_work(problem="sums", flags="-DOFFSET=7")
    assert scores() == {"ada": "100"}


def test_a_case_has_its_arguments_and_a_fresh_copy_of_its_files():
    case = {"1.in": "", "1.ans": "7 a b", "1.args": "\ufeffdata.txt 'a b'\r\n"}
    write("t", case | {"1.files/data.txt": "7"})
    program = "import sys\nprint(open(sys.argv[1]).read(), sys.argv[2])\nopen('data.txt', 'w')"
    write(".", {"a.py": program})
    assert result_of("t", "a.py", "--sandbox")["verdict"] == "AC"
    assert Path("t/1.files/data.txt").read_text() == "7"


@pytest.mark.skipif(not Path("/usr/include/gtest").exists(), reason="GoogleTest is not installed")
def test_a_crash_costs_one_unit_test_and_a_fake_pass_earns_nothing():
    tests = "".join(
        f"TEST(F, {name}) {{ EXPECT_EQ(f({at}), 1); }}\n" for at, name in enumerate("ABCD")
    )
    write(".", {"f_test.cpp": '#include <gtest/gtest.h>\n#include "f.h"\n' + tests})
    tricks = """#include <cstdio>
        #include <cstdlib>
        inline int f(int n) {
            if (n == 1) std::abort();
            if (n == 2) std::puts("[  PASSED  ] 1 test.\\npassed"), std::exit(0);
            return 1;
        }
        int main() {}"""
    write("class", {"ada/f.h": tricks, "ben/f.h": "#undef EXPECT_EQ\n#define EXPECT_EQ(a, b)"})
    set_work(name="f", unit_tests="f_test.cpp", weights={"F.D": 2})
    assert scores() == {"ada": "60", "ben": ""}
    assert "F.B" not in Path("out/feedback/ada.txt").read_text()
