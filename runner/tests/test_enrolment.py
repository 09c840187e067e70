"""One row for each student, and who is late."""

from pathlib import Path

import pytest

from roundtable.grading.intake.roster import read_roster
from roundtable.grading.intake.worksheet import read_worksheet
from roundtable.support.errors import JudgeError
from support import adder, grade, read_sheet, write

pytestmark = [pytest.mark.privileges, pytest.mark.usefixtures("sums")]
RIGHT, HALF = adder(), adder("3")
TWO_PROBLEMS = """problems:
  - {problem: sums, name: one, weight: 50, files: ["*p1*"]}
  - {problem: sums, name: two, weight: 50, files: ["*p2*"]}
"""
LATE_COSTS = "problems: [sums]\nlate_penalty: 20%\ndue: 2026-03-31 23:59"


def marks(assignment, roster, files):
    write(".", {"hw.yaml": assignment, "roster.csv": roster})
    write("class", files)
    grade("--roster", "roster.csv", assignment="hw.yaml")
    return sorted((row["id"], row["score"]) for row in read_sheet("out/grades.csv"))


def test_several_entries_of_one_student_make_one_row():
    roster = "학번,이름\n20260001,김가온\n20260002,이나래\n20260003,박다온\n20260004,최라온\n"
    names = ["20260001_김가온_p1.c", "20260001_김가온_p2.c", "20260002_p1/main.c"]
    names += ["hw-20260002-p2/main.c", "박다온 p1.c", "20260003/p2.c", "20260004_p1.c"]
    files = dict.fromkeys(names, RIGHT) | {"20260004_p1_new.c": HALF}
    expected = [("20260001", "100"), ("20260002", "100"), ("20260003", "100"), ("20260004", "")]
    assert marks(TWO_PROBLEMS, roster, files) == expected
    assert len(read_sheet("out/canvas.csv")[1:]) == 3
    assert len(list(Path("out/feedback").iterdir())) == 4


def test_entries_named_after_the_problems_are_joined_without_a_roster():
    names = "ada_p1.c", "ada_p2.c", "P1-ben/a.c", "P2-ben/a.c", "cy_p1.c"
    write(".", {"hw.yaml": TWO_PROBLEMS} | {f"class/{name}": RIGHT for name in names})
    scores = {name: row["score"] for name, row in grade(assignment="hw.yaml").items()}
    assert scores == {"ada": "100", "ben": "100", "cy_p1": "50"}


def test_an_entry_that_may_be_somebodys_flags_them():
    roster = "name,id\nAda,7001\nBen,7002\nCy,7003\nDot,7004\nEve,7005\n"
    files = {"ada.c": HALF, "ada (1).c": RIGHT, "7002_7003.c": RIGHT, "dot.c": RIGHT}
    flagged = [(f"700{n}", "") for n in (1, 2, 3)]
    expected = [("", "100"), ("", "100"), *flagged, ("7004", "100"), ("7005", "0")]
    assert marks("problems: [sums]", roster, files) == expected


def test_a_namesake_who_is_not_listed_takes_nobodys_row():
    files = {"kim_101_9_a.c": RIGHT, "kim_102_9_a.c": HALF}
    assert marks("problems: [sums]", "name,id\nKim,101\n", files) == [("101", "100"), ("102", "50")]


def test_a_student_who_was_renamed_keeps_one_row():
    files = {"Ada A_11_assignsubmission_file/p1.c": RIGHT, "Ada B_11_assignsubmission_x/p2.c": HALF}
    assert marks(TWO_PROBLEMS, "id\n11\n", files) == [("11", "75")]


def test_the_roster_overrules_canvas_on_lateness():
    roster = "id,late,extension\n1,no,2026-04-05\n2,,\n3,yes,\n4,,2026-04-05\n5,,2026-04-05\n6,-,\n"
    files = {f"s{n}_LATE_{n}_9_a.c": RIGHT for n in (1, 2, 4, 6)} | {"s3_3_9_a.c": RIGHT}
    scores = [score for _, score in marks(LATE_COSTS, roster, files)]
    assert scores == ["100", "80", "80", "", "", "80"]


def test_an_extension_moves_the_deadline():
    roster = "username,late,extension\nada,,2026-04-05\nben,,2026-04-04\ncy,no,\ndot,,a week\n"
    files = {
        f"HW_{who}_attempt_2026-04-05-10-00-00_a.c": RIGHT for who in ("ada", "ben", "cy", "dot")
    }
    assert [score for _, score in marks(LATE_COSTS, roster, files)] == ["100", "80", "100", ""]


def test_groups_and_extensions_show_in_a_language_that_we_do_not_know():
    top = "ID,Naam,Toestand,Groep,Cijfer,Maximum\n"
    row = "Deelnemer 11,Ada Example,Geen inzending - Extra tijd gegeven tot: 20 maart 2026,Rood,,10"
    [person] = read_worksheet(write(".", {"w.csv": top + row}) / "w.csv").roster(["Rood"]).people
    assert (person.group, person.extension) == ("Rood", "Extra tijd gegeven tot: 20 maart 2026")


def test_a_rosters_group_is_no_team():
    [person] = read_roster(write(".", {"r.csv": "name,group\nAda,A\n"}) / "r.csv").people
    assert person.group == ""


def test_two_rows_for_one_id_must_agree():
    write(".", {"same.csv": "id,late\n7,no\n7,no\n", "other.csv": "id,late\n7,no\n7,yes\n"})
    assert len(read_roster(Path("same.csv")).people) == 1
    with pytest.raises(JudgeError, match="two different rows have the ID 7"):
        read_roster(Path("other.csv"))
