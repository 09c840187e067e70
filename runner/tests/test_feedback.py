"""Feedback names the cause, keeps secret cases secret, and speaks Korean."""

from pathlib import Path

import pytest

from support import adder, c, grade, write

pytestmark = pytest.mark.usefixtures("sums")


def letters(programs, *words):
    write("class", programs)
    return {name: Path(f"out/feedback/{name}.txt").read_text() for name in grade(*words)}


def test_the_cause_is_named_in_whole_only_for_a_public_case():
    write("sums", {"3.in": "2000000000 1999999999\n", "3.ans": "3999999999\n"})
    found = letters(
        {
            "ada.c": adder("(int)a + (int)b"),
            "cy.py": "print(sum(map(int, input().split())))\ninput()",
            "dot.c": 'int puts(const char*); void main() { puts("3"); }',
        }
    )
    assert "Cause, on secret case 2:\n  ada.c:8: signed overflow\n    int main" in found["ada"]
    assert "1999999999" not in found["ada"]
    assert (
        "cy.py:2: EOFError: EOF when reading a line\n    input()\n  The program asks" in found["cy"]
    )
    assert "declare `int main`" in found["dot"]
    assert "The compiler warns:\n  dot.c:1: return type of" in found["dot"]


def test_a_forged_report_carries_no_secret_out():
    forged = 'fprintf(stderr, "ada.c:%ld: runtime error: %ld\\n", a * 1000, a); abort();'
    raising = "a, b = map(int, input().split())\n"
    raising += "if a > 1: raise type(f'E{a}', (Exception,), {})(a)\nprint(3)"
    found = letters({"ada.c": adder(first=f"if (a > 1) {{ {forged} }}"), "ben.py": raising})
    assert "  undefined behaviour\n" in found["ada"]
    assert "  ben.py:2: uncaught exception\n" in found["ben"]
    assert "40" not in found["ada"] + found["ben"]


def test_korean_feedback():
    found = letters({"ada.c": adder("5"), "ben.c": c("return 1;")}, "--lang", "ko", "--no-diagnose")
    assert "점수: 0/100" in found["ada"]
    assert "1번째 줄, 1번째 값: 기대한 값 3, 출력한 값 5" in found["ada"]
    assert "RE  비공개 테스트 1\nRE  sample/1\n  종료 코드 1" in found["ben"]
    assert "expected" not in found["ada"]
