"""What `judge test` prints and writes."""

import contextlib
import os
import pty
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import ZOO, adder, c, judge, judged, refusal, running, write


def test_a_wrong_answer_is_shown_around_the_first_difference():
    write(".", {"t/1.in": "the input\n", "t/1.ans": "1\n2\n3 4 5\n6\n7\n"})
    write(".", {"a.c": c(r'puts("1\n2\n3 4 9\n6\n7");')})
    shown = judge("test", "t", "a.c", status=1).stdout
    assert "line 3, token 3: expected 5, got 9" in shown
    assert "  input     the input\n  expected  2 | 2\n            3 > 3 4 5\n" in shown
    assert "            3 > 3 4 9\n            4 | 6\n" in shown
    assert "\x1b" not in shown


def test_json_has_the_promised_fields(sums):
    write(".", {"a.c": adder("3")})
    document = judged("test", sums, "a.c", status=1)
    [result] = document["results"]
    assert document["version"] == 1
    promised = {
        "problem": "sums",
        "solution": "a.c",
        "verdict": "WA",
        "score": 50,
        "max_score": 100,
    }
    assert result.items() >= promised.items()
    assert result["cases"][0].keys() >= {
        "name",
        "verdict",
        "cpu_ms",
        "wall_ms",
        "memory_kib",
        "message",
    }


def test_junit_counts_failures_and_stays_well_formed():
    write(".", {"broken.c": "not C"})
    programs = ZOO / "wa-escapes.cpp", ZOO / "ac-plain.cpp", "broken.c"
    for _ in range(2):
        judge("test", ZOO / "tests", *programs, "--junit", "out.xml", "--no-diagnose", status=1)
    suites = ElementTree.parse("out.xml").getroot()
    assert [suite.get("failures") for suite in suites] == ["1", "0", "1"]
    assert [failure.get("type") for failure in suites.iter("failure")] == ["WA", "CE"]


def test_junit_never_replaces_another_kind_of_file(sums):
    write(".", {"a.c": adder()})
    assert "a.c: exists" in refusal("test", sums, "--junit", "a.c")
    assert Path("a.c").read_text() == adder()


def test_a_terminal_gets_colour_and_a_progress_bar(sums):
    write(".", {"a.c": adder(first="usleep(100000)")})  # a quicker case earns no bar
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    shown = b""
    with running("test", sums, "a.c", stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):  # how a terminal ends
            while more := os.read(ours, 1 << 16):
                shown += more
        assert process.wait() == 0
    os.close(ours)
    assert "\x1b[32mAC" in shown.decode()
    assert "━" in shown.decode()


@pytest.mark.parametrize(
    ("statement", "status", "cause"),
    [
        ("std::vector<int> v(2); v[a + 1] = 1;", 0, "index out of range"),
        ("static int v[2]; v[a + 1] = 1;", 0, "index out of range: 2"),
        ("a += 2147483647;", 0, "signed overflow: 1 + 2147483647"),
        ("a /= a - 1;", 1, "division by zero"),
    ],
)
def test_the_cause_of_a_failure_is_named_with_its_line(sums, statement, status, cause):
    """Only a sanitizer defines what the fault does, so the plain build fails before it."""
    header = "vector" if "vector" in statement else "cstdlib"
    program = f"""#include <cstdio>
        #include <{header}>
        int main() {{
            int a; scanf("%d", &a);
            #ifndef __SANITIZE_ADDRESS__
            return {status};
            #endif
            {statement}
            printf("%d", a);
        }}"""
    write(".", {"두 수.cpp": program})
    [result] = judged("test", sums, "두 수.cpp", "--samples")["results"]
    assert result["verdict"] == ("RE" if status else "WA")
    assert result["diagnosis"].startswith(f"두 수.cpp:8: {cause}")
    assert result["diagnosis"].endswith(statement)


def test_debug_finds_a_fault_behind_a_right_answer(sums):
    fault = "\n#ifdef __SANITIZE_ADDRESS__\nvolatile int big = 2147483647; big = big + 1;\n#endif\n"
    write(".", {"a.c": adder(first=fault), "b.c": adder("7")})
    judge("test", sums, "a.c")
    assert "signed overflow" in judge("test", sums, "a.c", "--debug", status=1).stdout
    assert "cause" not in judge("test", sums, "b.c", status=1).stdout
