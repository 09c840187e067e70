"""Penalties by the day, the teacher's adjustments, GitHub Classroom and Moodle's feedback files."""

import os
import zipfile
from pathlib import Path

import pytest

from support import adder, edit, grade, judged, read_sheet, refusal, write

pytestmark = pytest.mark.usefixtures("sums")
DAILY = "problems: [sums]\nlate_penalty: 10% per day\n"
RIGHT, HALF = adder(), adder("3")


def scores(*words):
    rows = grade("--no-diagnose", *words, assignment="hw.yaml")
    return {name: row["score"] for name, row in rows.items()}


def test_each_day_that_has_begun_counts_between_the_grace_and_the_cap():
    write(".", {"hw.yaml": DAILY + "due: 2026-03-01 12:00\nlate_grace: 15 min\nlate_cap: 25%"})
    times = {"a": "01-12-15-00", "b": "01-12-15-01", "c": "02-12-00-00", "d": "02-12-00-01"}
    times |= {"e": "20-00-00-00", "f": "20-12-00-00"}
    write("class", {f"HW_{who}_attempt_2026-03-{at}_s.c": RIGHT for who, at in times.items()})
    write(".", {"mine.csv": "student,due\nf,March 19 2026"})
    assert list(scores("--adjustments", "mine.csv").values()) == [
        "100",
        "90",
        "90",
        "80",
        "75",
        "90",
    ]


def test_late_work_without_a_time_is_flagged_until_the_teacher_gives_the_days():
    write(".", {"hw.yaml": DAILY, "class/ada_LATE_1_11_s.c": RIGHT, "class/ben_2_12_s.c": RIGHT})
    ada = grade(assignment="hw.yaml")["ada"]
    assert (ada["status"], ada["score"], ada["raw_score"]) == ("flagged", "", "100")
    assert "`days late`" in ada["notes"]
    write(".", {"roster.csv": "name;id;Days late\nAda Example;1;2,5\nBen Example;2;"})
    assert scores("--roster", "roster.csv") == {"ada": "70", "ben": "100"}


def test_moodle_tells_the_days_and_takes_the_feedback_back():
    late = 'Submitted for grading - 1 day 2 hours late,,100,"Monday, 2 March 2026, 2:00 PM"'
    sheet = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),"
    sheet += f"Feedback comments\nParticipant 1,Ada,{late},\nParticipant 2,Ben,{late},\n"
    mine = "student,due,add,comment\nBen,2026-03-02,-5,=untidy"
    write(".", {"hw.yaml": DAILY, "sheet.csv": sheet, "mine.csv": mine})
    folders = "Ada_1_assignsubmission_file", "Ben_2_assignsubmission_file_"
    write("class", {f"{folder}/s.c": RIGHT for folder in folders})
    assert scores("--worksheet", "sheet.csv", "--adjustments", "mine.csv") == {
        "Ada": "80",
        "Ben": "95",
    }
    assert [row["Feedback comments"] for row in read_sheet("out/moodle.csv")] == [
        "sums: 100/100 AC, late: -20%",
        "sums: 100/100 AC, adjusted: -5. =untidy",
    ]
    with zipfile.ZipFile("out/moodle-feedback.zip") as letters:
        assert letters.namelist() == [f"{folder}/feedback.txt" for folder in folders]
        assert letters.read(letters.namelist()[1]) == Path("out/feedback/Ben.txt").read_bytes()


def test_a_teams_letter_holds_nothing_of_one_member():
    sheet = "Identifier,Full name,Group,Grade,Maximum grade\n"
    sheet += "Participant 1,Ada,Red,,100\nParticipant 2,Ben,Red,,100\n"
    mine = "student,add,comment\nRed,-10,\nBen,-20,did nothing"
    write(".", {"hw.yaml": DAILY, "sheet.csv": sheet, "mine.csv": mine})
    write("class", {"Red_7_assignsubmission_file/s.c": RIGHT})
    assert scores("--worksheet", "sheet.csv", "--adjustments", "mine.csv") == {
        "Ada": "90",
        "Ben": "70",
    }
    with zipfile.ZipFile("out/moodle-feedback.zip") as letters:
        letter = letters.read("Red_7_assignsubmission_file/feedback.txt").decode()
    assert letter.startswith("hw: Red\n\n== sums: 100/100\n")
    assert "nothing" not in letter


@pytest.fixture
def a_class():
    roster = "id,name\n001,Ada Example\n002,Ben Example\n003,Cy Example\n004,Dot Example\n"
    write(".", {"hw.yaml": "problems: [sums]", "roster.csv": roster})
    write("class", {"001.c": HALF, "002/new.c": RIGHT, "002/old.c": HALF, "003.c": HALF})
    return "--roster", "roster.csv"


def test_adjustments_survive_every_rerun(a_class):
    assert list(scores(*a_class).values()) == ["50", "", "50", "0"]
    rows = "1;7,75E+01;;;\nBen Example;;;NEW.c;\n003;;+10;;\n003;;-2;;잘했어요\n"
    rows += "Example Dot;30;;;on paper\n"
    write(".", {"mine.csv": f"Week 1;;;;\nStudent;Score;Add;File;Comment\n{rows}".encode("utf-16")})
    adjusted = {"001": "77.5", "002": "100", "003": "58", "Dot Example": "30"}
    assert scores(*a_class, "--adjustments", "mine.csv") == adjusted
    assert "Your teacher added 8.\nComment: 잘했어요" in Path("out/feedback/003.txt").read_text()
    os.remove("out/results.sqlite")
    os.rename("mine.csv", "moved.csv")
    assert scores(*a_class, "--fresh") == adjusted
    write(".", {"mine.csv": "student,score\n001,10"})
    again = judged("grade", "hw.yaml", "class", "--out", "out", *a_class, status=0)
    assert [student["score"] for student in again["students"]] == [10, None, 50, 0]
    assert again["judged"]["programs"] == 0
    edit("out/.adjustments.json", '"version": 1', '"version": 2')
    assert "newer Roundtable" in refusal("grade", "hw.yaml", "class", "--out", "out")


def test_a_chosen_file_that_is_gone_flags_the_student(a_class):
    write(".", {"mine.csv": "student,file\n002,final.c"})
    ben = grade(*a_class, "--adjustments", "mine.csv", "--no-diagnose")["002"]
    assert (ben["status"], "has new.c, old.c" in ben["notes"]) == ("flagged", True)


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("student,score\nEve,5", "the row of Eve: no student or team"),
        ("id,name,score\n001,Ben Example,5", "could be 001 or 002"),
        ("student,score\n001,850", "score is 850, out of 100"),
        ("student,score\n001,-5", "belongs under add"),
        ("student,score\n001,80%", "write a number"),
        ("student,score\n001,5\nAda Example,6", "an earlier row gives another score"),
        ("student,due\n001,01/02/2026", "could be 2026-01-02 or"),
        ("student,problem,score\n001,products,5", "give its problem, as sums"),
        ("student,points\n001,5", "found no heading such as problem, score"),
    ],
)
def test_an_unclear_adjustment_is_refused(a_class, sheet, why):
    write(".", {"mine.csv": sheet})
    message = refusal(
        "grade", "sums", "class", "--out", "out", *a_class, "--adjustments", "mine.csv"
    )
    assert message.startswith("judge: mine.csv: ")
    assert why in message
    assert not Path("out").exists()


@pytest.mark.parametrize("key", ["late_penalty: 10% a week", "late_grace: 15", "late_cap: 0.5"])
def test_an_unclear_late_policy_is_refused(key):
    write(".", {"hw.yaml": f"problems: [sums]\n{key}", "class/ada.c": RIGHT})
    assert f"hw.yaml: {key.split()[0]}" in refusal("grade", "hw.yaml", "class", "--out", "out")


def test_equal_programs_are_pointed_out_and_keep_their_marks():
    copied = adder("b", "while (a > 0) { a--; b++; } while (a < 0) { a++; b--; }")
    write("class", dict.fromkeys(("ada.c", "ben.c"), copied) | {"cy.py": "print(3)"})
    graded = judged("grade", "sums", "class", "--out", "out", status=0)
    assert graded["similar"] == [{"problem": "sums", "first": "ada", "second": "ben", "score": 1}]
    assert [student["score"] for student in graded["students"]] == [100, 100, 50]
    assert Path("out/similar.html").exists()


def test_github_classroom_repositories_find_their_owners():
    roster = "identifier,github_username,github_id,name\n1,ada-gh,501,Ada\n2,gh,502,Ben\n3,,,\n"
    write(".", {"roster.csv": roster})
    write("class/hw-1-submissions", {"hw-1-ada-gh/sum.c": RIGHT, "hw-1-gh/sum.c": HALF})
    write("class/hw-1-submissions/hw-1-gh", {".git/old.c": RIGHT, "README.md": "Add."})
    rows = grade("--roster", "roster.csv", "--no-diagnose").values()
    assert sorted((row["id"], row["score"]) for row in rows) == [
        ("1", "100"),
        ("2", "50"),
        ("3", "0"),
    ]


def test_a_github_teams_repository_counts_for_each_member():
    roster = (
        "identifier,github_username,name,group_name\n1,a,Ada,Red Fox\n2,b,Ben,Red Fox\n3,c,Cy,Owl"
    )
    write(".", {"roster.csv": roster, "class/hw-red-fox/s.c": RIGHT, "class/hw-owl/s.c": HALF})
    rows = grade("--roster", "roster.csv", "--no-diagnose")
    assert {name: row["score"] for name, row in rows.items()} == {
        "Ada": "100",
        "Ben": "100",
        "Cy": "50",
    }
