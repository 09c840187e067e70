"""Assignments, rosters, fairness, and the files that grading writes."""

import json
import os
from datetime import timedelta
from pathlib import Path

import pytest

from roundtable.grading.intake.roster import Person, read_roster
from roundtable.grading.intake.worksheet import read_worksheet
from roundtable.support.errors import JudgeError
from support import PATIENCE, adder, c, grade, judge, judged, read_sheet, refusal, spin, write

pytestmark = [pytest.mark.privileges, pytest.mark.usefixtures("sums")]
ROSTER = "name,id\n홍길동,007\nAda Example,12\n"
WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 11,홍길동,Submitted for grading - 2 hours late,,10.00,-,
Participant 12,Ben Example,No submission,,10.00,-,
"""
SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "cp949": lambda text: text.replace("\n", "\r\n").encode("cp949"),
    "unicode-text": lambda text: text.replace(",", "\t").encode("utf-16"),
    "semicolons": lambda text: ("sep=;\n" + text.replace(",", ";")).encode(),
    "title-and-gaps": lambda text: ("Class A,,\n,,\n" + text.replace("\n", "\n\n")).encode(),
    "padded": lambda text: text.replace(",", " , ").encode(),
    "pasted": lambda text: f"```csv\n{text}```".replace(" - ", " \u2013 ").encode(),
    "old-mac": lambda text: text.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_sheets_read_the_same_however_they_were_saved(saving):
    write(
        ".",
        {
            "r.csv": SAVINGS[saving](ROSTER),
            "w.csv": SAVINGS[saving](WORKSHEET),
            "clean.csv": WORKSHEET,
        },
    )
    assert read_roster(Path("r.csv")).people == [
        Person("홍길동", ("007",)),
        Person("Ada Example", ("12",)),
    ]
    saved, clean = read_worksheet(Path("w.csv")), read_worksheet(Path("clean.csv"))
    assert (saved.roster(), saved.headings, saved[2:]) == (
        clean.roster(),
        clean.headings,
        clean[2:],
    )


def test_worksheet_columns_may_be_reordered_but_the_maximum_must_be_clear():
    turned = "".join(",".join(line.split(",")[::-1]) + "\n" for line in WORKSHEET.splitlines())
    write(".", {"turned.csv": turned, "scale.csv": WORKSHEET.replace("10.00", "Pass")})
    sheet = read_worksheet(Path("turned.csv"))
    assert (sheet.grade, sheet.maximum, sheet.roster().people[0]) == (
        3,
        10,
        Person("홍길동", ("11",), True, submitted=True, overdue=timedelta(hours=2, seconds=0.5)),
    )
    with pytest.raises(JudgeError, match="maximum grade is not one number: Pass"):
        read_worksheet(Path("scale.csv"))


@pytest.mark.parametrize(
    ("status", "late"),
    [
        ("Zur Bewertung abgegeben - 2 Stunden zu spät", True),
        ("Zur Bewertung abgegeben - 2 Stunden später", True),
        ("Enviado para calificar - 2 horas después", True),
        ("Zur Bewertung abgegeben - Bewertet", False),
    ],
)
def test_lateness_is_read_in_the_worksheets_language(status, late):
    rows = f"ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Ada Example,{status},,10\n"
    write(".", {"w.csv": rows})
    people = read_worksheet(Path("w.csv")).roster().people
    assert people == [Person("Ada Example", ("11",), late, submitted=True)]


def test_korean_names_survive_an_ascii_locale():
    write("class", {"홍길동.c": adder()})
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    judge("grade", "sums", "class", "--out", "out", env=plain)
    assert os.listdir("out/feedback") == ["홍길동.txt"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id\n2.02612E+11\n", "format the column as text"),
        ("PK\x03\x04", "save the sheet as CSV"),
        ("a,b\n", "no heading"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(content, message):
    with pytest.raises(JudgeError, match=message):
        read_roster(write(".", {"r.csv": content}) / "r.csv")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_an_assignment_file_as_editors_save_it(encoding):
    text = "name: 과제\r\nlate_penalty: 25 %\r\ndue: 2026-03-01\r\n"
    text += "problems:\r\n- {problem: sums, weight: 8}"
    write(".", {"hw.yaml": text.encode(encoding)})
    stamps = {"ada": "01-23-59-00", "ben": "02-00-00-01"}
    write(
        "class", {f"HW_{who}_attempt_2026-03-{time}_a.c": adder() for who, time in stamps.items()}
    )
    marks = grade(assignment="hw.yaml")
    assert [(row["score"], row["raw_score"]) for row in marks.values()] == [("8", "8"), ("6", "8")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("problems: [sums]\nlate_penalty: 0.2", "write 20% or 0.2%"),
        ("problems: [{problem: sums, wieght: 1}]", "did you mean weight?"),
        ("problems: [{problem: sums, files: *.c}]", "line 1"),
        ("problems: [sums, sums]", "two problems have one name"),
    ],
)
def test_a_bad_assignment_file_is_explained(text, message):
    write(".", {"hw.yaml": text})
    assert message in refusal("grade", "hw.yaml", "class", "--out", "out")


@pytest.mark.parametrize("headings", [None, "A,B,C,D,E,F,Feedback"], ids=["english", "unknown"])
def test_a_moodle_worksheet_is_filled_in(headings):
    sheet = WORKSHEET if headings is None else headings + WORKSHEET[WORKSHEET.index("\n") :]
    write(".", {"w.csv": sheet, "hw.yaml": "problems: [sums]\nlate_penalty: 10"})
    write("class", {"홍길동_11_assignsubmission_file/a.c": adder("3")})
    assert grade("--worksheet", "w.csv", assignment="hw.yaml")["Ben Example"]["status"] == "missing"
    first, second = (list(row.values()) for row in read_sheet("out/moodle.csv"))
    assert first[3:] == ["4.5", "10.00", "-", "sums: 50/100 WA, late: -10%"]
    assert second[3] == "0"


def test_feedback_conceals_secret_cases():
    leak = 'fprintf(stderr, "leak%ld", a); if (a == 40) return 140'
    write("class", {"ada.c": adder("a * 1111", leak), "ben.c": adder("a * 1111")})
    grade()
    for name in ("feedback/ada.txt", "gradescope/ada/results.json", "feedback/ben.txt"):
        text = Path("out", name).read_text()
        assert "expected 3, got 1111" in text
        assert not any(secret in text for secret in ("40", "42"))


def test_a_time_near_the_limit_is_run_again_alone():
    write("class", {"near.c": adder(first=spin(0.35)), "far.c": adder(first=spin(9))})
    found = judged("grade", "sums", "class", "--out", "out", "--time-limit", 0.3)
    assert found["judged"] == {"programs": 2, "cases": 4, "rerun_alone": 2}
    assert [student["score"] for student in found["students"]] == [0, 0]


def test_a_time_well_within_the_limit_is_not_run_again():
    write("class", {"quick.c": adder()})
    found = judged("grade", "sums", "class", "--out", "out", "--time-limit", PATIENCE)
    assert (found["judged"]["rerun_alone"], found["students"][0]["score"]) == (0, 100)


def test_the_run_alone_is_the_one_that_counts():
    os.remove("sums/2.in")
    os.remove("sums/2.ans")
    slow_once = f'if (mkdir(getenv("ONCE"), 0700) == 0) {spin(1.05)}'
    write("class", {"ada.c": "#include <sys/stat.h>\n" + adder(first=slow_once)})
    flags = "--no-sandbox", "--time-limit", 1
    found = judged(
        "grade", "sums", "class", "--out", "out", *flags, env={"ONCE": str(Path("once").absolute())}
    )
    assert (found["judged"]["rerun_alone"], found["students"][0]["score"]) == (1, 100)


def test_a_judge_error_is_flagged_and_never_a_zero():
    write("sums", {"checker.c": c('int x; scanf("%d", &x); if (x == 7) abort(); return 42;')})
    write("class", {"ada.c": adder(), "ben.c": adder("7")})
    marks = grade()
    assert (marks["ada"]["score"], marks["ben"]["score"], marks["ben"]["status"]) == (
        "100",
        "",
        "flagged",
    )
    assert "judge error: the checker failed" in marks["ben"]["notes"]
    assert '"score"' not in Path("out/gradescope/ben/results.json").read_text()


def test_a_broken_compiler_flags_its_students_and_no_others():
    table = 'languages: {c: {compile: [gcc, -absent-flag, "{sources}"]}}'
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": table})
    marks = grade(submissions=write("class", {"ada.c": adder(), "ben.py": "print(3)"}))
    assert (marks["ada"]["score"], marks["ben"]["score"]) == ("", "50")
    assert "an empty program in C (gcc) does not compile" in marks["ada"]["notes"]


def test_names_stay_text_in_the_sheets():
    write("class", {"=1+1.c": adder(), "@x;=2.c": adder()})
    assert list(grade()) == ["'=1+1", "'@x;=2"]
    assert [row["Student"] for row in read_sheet("out/canvas.csv")][1] == "'=1+1"
    assert '"\'@x;=2"' in Path("out/grades.csv").read_text()


def test_no_file_of_the_teachers_is_lost():
    write(".", {"class/ada.c": adder(), "class/ben.c": adder(), "mine/grades.csv": "mine"})
    assert "mine: holds files" in refusal("grade", "sums", "class", "--out", "mine")
    grade()
    write("out", {"grades.csv": "edited"})
    os.remove("class/ben.c")
    assert list(grade()) == ["ada"]
    assert Path("out/grades.edited-1.csv").read_text() == "edited"
    assert os.listdir("out/feedback") == ["ada.txt"]


def test_one_submission_gets_a_results_json_for_gradescope():
    write("submission", {"a.c": adder("3")})
    judge("grade", "sums", "submission", "--out", "out", "--layout", "single")
    assert json.loads(Path("out/results.json").read_text())["score"] == 50
