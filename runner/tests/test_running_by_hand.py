"""`judge run` and `judge add`, tests without an answer, and whole output."""

import re
import shutil
from pathlib import Path

import pytest

from support import SUMS, adder, c, judge, judged, refusal, result_of, workspace, write
from terminal import terminal

TESTS = {f"tests/{name}": text for name, text in SUMS.items()}
GUESS = """import sys
print("guess", flush=True)
right = sys.stdin.readline().split() == open(sys.argv[1]).read().split()
open(sys.argv[3] + "judgemessage.txt", "w").write("found it" if right else "missed it")
sys.exit(42 if right else 43)
"""


def test_run_keeps_stdout_for_the_program_and_tells_its_usage():
    write(".", {"a.c": adder(first='fputs("debug\\n", stderr)')})
    done = judge("run", "a.c", stdin="40 2\n")
    assert done.stdout == "42\n"
    usage = re.fullmatch(r"debug\ndone: \d+ ms, ([\d.]+) MiB\n", done.stderr)
    assert float(usage[1]) < 15  # not the runner's own


@pytest.mark.parametrize("name", ["2", "tests/2", "tests/2.in", "saved.txt"])
def test_run_takes_a_file_or_a_case(name):
    workspace({"main.c": adder(), "saved.txt": "40 2\r\n".encode("utf-16"), **TESTS})
    assert judge("run", "--input", name).stdout == "42\n"


def test_run_names_what_went_wrong():
    write(".", {"crash.c": c("abort();"), "three.c": c("return 3;"), "typo.c": "int main( {"})
    assert "killed by SIGABRT" in judge("run", "crash.c", status=1).stderr
    assert judged("run", "three.c")["status"] == 3
    assert "typo.c does not compile" in judge("run", "typo.c", status=1).stderr
    assert "absent: no such file or case" in refusal("run", "three.c", "--input", "absent")
    assert "name the file" in refusal("run")


def test_run_gives_a_judges_stack_and_the_users_folder():
    body = 'volatile char deep[100 << 20]; deep[0] = 1; return !fopen("input.txt", "r");'
    write(".", {"a.c": c(body), "input.txt": ""})
    assert judged("run", "a.c")["status"] == 0


def test_output_comes_while_the_program_runs_and_ctrl_c_ends_it():
    write(".", {"a.py": "print('ready')\nprint(int(input()) * 2)\ninput()\n"})
    with terminal("run", "a.py") as screen:
        screen.expect("ready")
        screen.type("21\n")
        screen.expect("42")
        screen.type("\x03")
        assert screen.finish() == 130
        assert "killed by SIGINT" in screen.screen


@pytest.mark.parametrize(("typed", "status", "said"), [("7", 0, "found"), ("8", 1, "missed")])
def test_playing_against_the_interactor(typed, status, said):
    workspace({"main.c": c(""), "interactor.py": GUESS, "tests/1.in": "7\n"})
    played = judge("run", "--play", stdin=typed + "\n", status=status)
    assert played.stdout == f"guess\n{'WA' if status else 'AC'}  {said} it\n"


def test_an_interactive_problem_without_an_interactor_still_runs():
    workspace({"main.c": adder(), **TESTS}, interactive=True)
    assert judge("run", stdin="1 1").stdout == "2\n"
    assert "judge run" in refusal("test")


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
def test_gdb_stops_at_the_line_that_crashes():
    write(".", {"a.c": adder("a / b"), "zero input": "1 0\n"})
    shown = judge("run", "a.c", "--gdb", "--input", "zero input").stdout
    assert "SIGFPE" in shown
    assert re.search(r"#0 .* at (\./)?a\.c:8", shown)


def test_a_test_without_an_answer_is_shown_and_stops_no_other():
    workspace({"main.c": adder(), **TESTS})
    assert "tests/own-1.in" in judge("add", stdin="500 55\n").stdout
    assert re.search(r"ran tests/own-1 .*\n  got +555\n(?s:.*)AC .* 2/2", judge("test").stdout)
    alone = result_of("--case", "own-1")
    assert (alone["cases"], alone["unanswered"][0]["output"]) == ([], "555\n")
    assert result_of("--samples")["unanswered"] == []


def test_a_crash_without_an_answer_fails_the_run():
    workspace({"main.c": adder("a / b"), "tests/mine.in": "1 0\n"})
    assert judge("test", status=1).stdout.startswith("RE  tests/mine")


def test_add_takes_an_answer_and_replaces_nothing():
    workspace({"main.c": adder(), "five": "5\n"})
    judge("add", "edge", "--answer", "five", stdin="2 2\n")
    assert result_of()["verdict"] == "WA"
    assert "exists" in refusal("add", "edge", stdin="9 9\n")
    assert "only letters" in refusal("add", "../edge", stdin="9 9\n")
    assert "empty" in refusal("add", stdin="\n")
    assert {path.name: path.read_text() for path in Path("tests").iterdir()} == {
        "edge.in": "2 2\n",
        "edge.ans": "5\n",
    }


def test_add_asks_on_a_terminal_or_opens_the_editor(monkeypatch):
    workspace({"main.c": adder(), "editor": 'basename "$2" > "$2"'})
    with terminal("add") as screen:
        screen.expect("type the input")
        screen.type("1 2\n\x04")
        screen.expect("type the answer")
        screen.type("3\n\x04")
        assert screen.finish() == 0
    monkeypatch.setenv("VISUAL", "sh editor --wait")
    judge("add", "--edit")
    saved = [path.read_text() for path in sorted(Path("tests").iterdir())]
    assert saved == ["3\n", "1 2\n", "answer\n", "input\n"]


def long_failure():
    numbers = "".join(f"{n}\n" for n in range(2000))
    body = 'for (int n; scanf("%d", &n) > 0;) printf("%d\\n", n + (n == 1500)), '
    program = c(body + 'fprintf(stderr, "saw %d\\n", n);')
    workspace({"main.c": program, "tests/1.in": numbers, "tests/1.ans": numbers})


def test_verbose_shows_all_of_a_failure():
    long_failure()
    shown = judge("test", "-v", "--no-diagnose", status=1).stdout
    assert shown.count("\n1000\n") == 3
    assert "\nsaw 1000\n" in shown
    assert "\n 1499\n-1500\n" in shown


def test_only_a_long_page_goes_through_the_pager(monkeypatch):
    long_failure()
    monkeypatch.delenv("MANPAGER", raising=False)
    monkeypatch.setenv("PAGER", "cat >> paged")
    with terminal("show", "list-sum", rows=500) as screen:
        assert screen.finish() == 0
    assert not Path("paged").exists()
    with terminal("test", "-v", "--no-diagnose") as screen:
        assert screen.finish() == 1
    assert "saw 1999" in Path("paged").read_text()
