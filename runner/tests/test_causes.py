"""What `judge test` says about why a program failed, and the rules that a workspace remembers."""

import shlex
import shutil
from pathlib import Path

import pytest

from support import adder, c, judge, refusal, result_of, running, stall, workspace, write

TWICE_BY_FILES = c(
    'freopen("twice.in", "r", stdin); freopen("twice.out", "w", stdout);'
    'int n = 0; scanf("%d", &n); printf("%d\\n", 2 * n);'
)


def one_test(program, answer, **keys):
    workspace({"main.c": program, "tests/1.in": "3\n", "tests/1.ans": answer}, **keys)


@pytest.mark.parametrize(
    ("program", "answer", "flags"),
    [
        (c('puts("Yes");'), "YES\n", "--compare ignore-case"),
        (c('puts("0.3333333");'), "0.333333333333\n", "--tolerance 1e-6"),
        (TWICE_BY_FILES, "6\n", "--input-file twice.in --output-file twice.out"),
    ],
)
def test_the_command_of_a_hint_settles_it_for_good(program, answer, flags):
    one_test(program, answer)
    command = judge("test", status=1).stdout.splitlines()[-1].strip()
    assert command == f"judge test {flags} --remember"
    judge(*shlex.split(command)[1:])
    assert result_of()["verdict"] == "AC"


@pytest.mark.parametrize(("got", "answer"), [("Yes 2", "YES 1"), ("0.34", "0.33"), ("7", "8")])
def test_no_hint_is_given_that_would_not_settle_it(got, answer):
    one_test(c(f'puts("{got}");'), answer)
    assert "judge test" not in judge("test", status=1).stdout


def test_a_problem_with_rules_of_its_own_is_not_talked_out_of_them():
    cases = {"data/secret/1.in": "\n", "data/secret/1.ans": "YES\n"}
    write("yes", {"problem.yaml": "version: 1\ntitle: Yes\n", **cases})
    workspace({"main.c": c('puts("yes");')}, problem=str(Path("yes").absolute()))
    assert "which this problem does not accept" in judge("test", status=1).stdout
    assert "its own rules" in refusal("test", "--compare", "ignore-case", "--remember")


def test_remembering_keeps_comments_and_earlier_rules():
    one_test(c('puts("yes 0.50001");'), "YES 0.5\n")
    stated = "# mine\nversion: 1\nfile: main.c\nlimits: {time: 9}\ncompare: ignore-case\n"
    write(".", {"workspace.yaml": stated})
    judge("test", "--tolerance", "1e-4", "--memory-limit", 99, "--remember")
    assert (
        Path("workspace.yaml").read_text().startswith(stated.partition("}")[0] + ", memory: 99}\n")
    )
    assert result_of()["verdict"] == "AC"
    assert "give one" in refusal("test", "--remember")


def test_remembering_changes_nothing_else_or_refuses():
    one_test(c('puts("0.5");'), "0.5\n")
    stated = "# mine\n---\nfile: main.c\ntitle: 007\n---\n"
    write(".", {"workspace.yaml": stated})
    judge("test", "--tolerance", "1e-9", "--remember")
    kept = stated.replace("007\n", "007\ncompare:\n  float: 1e-09\n")
    assert Path("workspace.yaml").read_text() == kept
    shared = "file: main.c\nlimits: &both {}\nfiles: *both\n"
    write(".", {"workspace.yaml": shared})
    assert "by hand:\nlimits:\n  time: 9" in refusal("test", "--time-limit", 9, "--remember")
    assert Path("workspace.yaml").read_text() == shared


def test_with_named_files_the_standard_streams_do_not_count():
    one_test(TWICE_BY_FILES, "6\n", files={"input": "twice.in", "output": "twice.out"})
    write(".", {"streams.c": adder("2 * a"), "files.py": "open('twice.out', 'w').write('6')"})
    assert [result_of(name)["verdict"] for name in ("streams.c", "files.py")] == ["WA", "AC"]
    assert judge("run", stdin="21").stdout == "42\n"
    one_test(TWICE_BY_FILES, "6\n", files={"input": "../twice.in"})
    assert "not a plain file name" in refusal("test")


def test_a_missing_flush_is_named():
    program = c('puts("?"); char reply; return read(0, &reply, 1) < 0;')
    workspace({"main.c": program, "interactor.c": c("getchar(); return 42;"), "tests/1.in": "\n"})
    assert "fflush(stdout)" in judge("test", "--time-limit", 0.3, status=1).stdout


def test_a_variable_that_may_be_unset_is_named_beside_a_failure():
    """It crashes whatever the variable holds."""
    one_test(c('long sum;\nwhile (getchar() > 0) sum += 1;\nprintf("%ld", sum); abort();'), "3\n")
    assert "may be used uninitialized" in judge("test", status=1).stdout


def test_a_compilers_warning_stands_beside_a_failure():
    one_test(c('int n = 3;\nif (n = 4) puts("4");'), "3\n")
    shown = judge("test", status=1).stdout
    assert "main.c:9: warning: suggest parentheses around assignment" in shown
    assert 'if (n = 4) puts("4");' in shown


def test_the_verdict_does_not_wait_for_its_cause(monkeypatch):
    one_test(adder("a + b + 1"), "3\n")
    with stall("gcc", monkeypatch) as held:
        monkeypatch.setenv("STALL", "0")
        judge("test", "--no-diagnose", status=1)
        monkeypatch.setenv("STALL", "1")
        with running("test") as process:
            assert next(line for line in process.stdout if "0/1 cases" in line).startswith("WA")
            held()
            process.terminate()
            process.wait()


def test_a_python_crash_shows_its_file_line_and_exception():
    module = "import json\n\ndef load(text):\n    return json.loads(text)\n"
    one_test("", "3\n", file="main.py")
    write(".", {"main.py": "from helper import load\nload('{')\n", "helper.py": module})
    assert "helper.py:4: json.decoder.JSONDecodeError: Expecting" in judge("test", status=1).stdout
    write(".", {"main.py": "a = []\nprint('x' * 5000)\na.pop(1)\n"})
    shown = judge("test", status=1).stdout
    assert "main.py:3: IndexError: pop from empty list\n" in shown
    assert "  a.pop(1)\n" in shown


@pytest.mark.skipif(not shutil.which("javac"), reason="Java is not installed")
def test_a_java_crash_shows_its_file_line_and_exception():
    text = 'public class Main {\n public static void main(String[] a) {\n  Long.parseLong("x");\n}}'
    one_test("", "3\n", file="Main.java", limits={"time": 60})
    write(".", {"Main.java": text})
    assert "Main.java:3: java.lang.NumberFormatException" in judge("test", status=1).stdout
