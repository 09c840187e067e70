"""Multi-pass problems, constants and entry points of Kattis packages."""

import shutil

import pytest

from support import adder, c, judge, judged, refusal, result_of, write

CURRENT = "problem_format_version: 2025-09\nname: Sum\nuuid: x\nlimits: {time_limit: 20}\n"
DATA = {"data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n"}
# The first pass hides a number, and the second must find it again.
RELAY = """int mode, number, said; fscanf(fopen(argv[1], "r"), "%d %d", &mode, &number);
    chdir(argv[3]);
    if (INTERACTIVE) { printf("%d %d\\n", mode, number); fflush(stdout); }
    if (scanf("%d", &said) != 1) return 43;
    if (mode == 2) { fscanf(fopen("hidden", "r"), "%d", &number); return said == number ? 42 : 43; }
    fprintf(fopen("hidden", "w"), "%d", number);
    fprintf(fopen("nextpass.in", "w"), "2 %d\\n", said * 10);
    return 42;"""
SMUGGLER = """FILE* note = fopen("note", a == 1 ? "w" : "r");
    if (a == 1) fprintf(note, "%ld", b); else if (note) fscanf(note, "%ld", &b)"""


def checks(status):
    [result] = judged("verify", "sum", status=status)["results"]
    return {check["name"]: (check["status"], check["message"]) for check in result["checks"]}


@pytest.mark.parametrize("interactive", [False, True])
def test_the_validator_makes_the_input_of_the_second_pass(interactive):
    kinds = "[multi-pass, interactive]" if interactive else "multi-pass"
    validator = c(RELAY, f"#define INTERACTIVE {int(interactive)}")
    write(
        "sum", DATA | {"problem.yaml": f"{CURRENT}type: {kinds}", "output_validator/v.c": validator}
    )
    write(".", {"right.c": adder("a == 1 ? b : b / 10"), "smuggler.c": adder("b", SMUGGLER)})
    assert result_of("sum", "right.c")["verdict"] == "AC"
    [case] = result_of("sum", "smuggler.c")["cases"]
    assert (case["verdict"], case["message"][:7]) == ("WA", "pass 2:")


def test_a_multi_pass_problem_needs_a_validator():
    write("sum", DATA | {"problem.yaml": CURRENT + "type: multi-pass"})
    assert "needs an output validator" in refusal("test", "sum")


def test_constants_reach_programs_groups_and_the_statement_but_not_the_data():
    constants = "constants: {most: {value: 1, tex: one}, error: 0.5}"
    files = {
        "problem.yaml": CURRENT + constants,
        "statement/problem.en.md": "At most {{most.tex}}, not {{other}}.",
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, {{error}}]",
        "data/secret/1.in": "1 2 {{most}}\n",
        "input_validators/v.c": c('int a; scanf("%d", &a); return a <= {{most}} ? 42 : 43;'),
        "submissions/accepted/a.c": adder("a + b + {{most.value}}"),
        "submissions/wrong_answer/third.c": c('long a; scanf("%*d %*d %ld", &a) ? puts("3") : 0;'),
    }
    write("sum", DATA | files)
    assert {status for status, _ in checks(0).values()} == {"passed"}
    assert "At most one, not {{other}}." in judge("show", "sum").stdout


def test_a_constant_needs_a_value():
    write("sum", DATA | {"problem.yaml": CURRENT + "constants: {most: {tex: one}}"})
    assert "constants: most has no value" in refusal("test", "sum")


def test_the_entrypoint_chooses_the_file():
    files = {
        "problem.yaml": CURRENT,
        "submissions/submissions.yaml": "accepted/two: {entrypoint: start.py}",
        "submissions/accepted/two/main.py": "input(); print(0)",
        "submissions/accepted/two/start.py": "print(3)",
    }
    write("sum", DATA | files)
    assert checks(0)["accepted/two"] == ("passed", "AC")
    write("sum", {"submissions/submissions.yaml": "accepted/two: {entrypoint: gone.py}"})
    assert "gone.py is none of main.py, start.py" in refusal("verify", "sum")


@pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")
def test_the_entrypoint_chooses_the_class():
    main = "class %s { public static void main(String[] words) { System.out.println(%d); } }"
    files = {
        "problem.yaml": CURRENT,
        "submissions/submissions.yaml": "accepted/Main.java: {entrypoint: Other}",
        "submissions/accepted/Main.java": main % ("Main", 0) + main % ("Other", 3),
    }
    write("sum", DATA | files)
    assert checks(0)["accepted/Main.java"] == ("passed", "AC")
