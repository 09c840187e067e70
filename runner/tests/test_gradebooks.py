"""The files that Canvas and Moodle import: scaled, and never over what a person entered."""

import json
import shutil
from pathlib import Path

import pytest

from roundtable.support.sheets import number_in
from support import adder, edit, judge, judged, read_sheet, refusal, write

pytestmark = [pytest.mark.privileges, pytest.mark.usefixtures("homework")]
RIGHT, HALF, WRONG = adder(), adder("3"), adder("0")
GRADE = "grade", "hw.yaml", "dl", "--out", "out"
EXPORT = "--roster", "export.csv"
WORKSHEET = "--worksheet", "w.csv"
SUBMITTED = "Submitted for grading"


@pytest.fixture
def homework(sums):
    listed = f"problems: [{{problem: {sums}, name: sum, weight: 100}}]"
    write(".", {"hw.yaml": f"name: Homework 1\nlate_penalty: 20%\n{listed}"})


def export(cells, points="10.00", headings="Homework 1 (555)"):
    top = f"Student,ID,SIS User ID,SIS Login ID,Section,{headings},Current Score\n"
    top += f",,,,,Manual Posting,\n    Points Possible,,,,,{points},(read only)\n"
    rows = (f'"Example, S{n}",{n},2026{n},s{n},A,{cell},\n' for n, cell in cells.items())
    write(".", {"export.csv": top + "".join(rows) + '"Student, Test",199,,0a1b,A,,\n'})


def canvas_download(programs):
    write("dl", {f"examples{n}_{n}_9_a.c": text for n, text in programs.items()})


def canvas():
    return {int(row["ID"]): list(row.values())[-1] for row in read_sheet("out/canvas.csv")[1:]}


def worksheet(rows, extra=""):
    """Each row: status, grade, comment, and the extra column's cell."""
    top = "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments" + extra
    lines = (
        ",".join(f'"{cell}"' for cell in (f"Participant {n}", f"Ex S{n}", *row[:2], 10, *row[2:]))
        for n, row in rows.items()
    )
    write(".", {"w.csv": "\n".join([top, *lines, ""])})


def moodle_download(programs):
    write("dl", {f"Ex S{n}_{n}_assignsubmission_file/a.c": text for n, text in programs.items()})


def moodle():
    rows = read_sheet("out/moodle.csv")
    return {int(r["Identifier"].split()[1]): (r["Grade"], r["Feedback comments"]) for r in rows}


def kept(*words):
    found = judged(*GRADE, *words, status=0)["kept"]
    return {(cell["student"], cell["cell"]): cell["reason"] for cell in found}


def test_canvas_marks_are_scaled_and_entered_cells_stay():
    export({101: "", 102: "EX", 103: "8.00", 104: "9.00", 105: "", 106: '"7,50"', 107: "ex"})
    canvas_download({101: RIGHT, 103: RIGHT, 106: HALF, 107: RIGHT, 108: RIGHT})
    write("dl", {"examples103_103_8_b.c": HALF, "examples105_105_8_a.pdf": ""})
    assert {who: why for (who, _), why in kept(*EXPORT).items()} == {
        "Example, S102": "excused",
        "examples103": "flagged",
        "Example, S104": "nothing in this download",
        "examples105": "flagged",
        "examples106": "not written from this folder (--overwrite all)",
        "examples107": "excused",
        "examples108": "not in the export",
    }
    expected = {101: "10", 102: "EX", 103: "8.00", 104: "9.00", 106: "7,50", 107: "ex"}
    assert canvas() == expected
    assert read_sheet("out/canvas.csv")[0]["Homework 1 (555)"] == "10"
    assert "<td>7,50</td><td>5</td>" in Path("out/report.html").read_text()
    summary = judge(*GRADE, *EXPORT, "--overwrite", "all").stdout
    assert "examples107: the mark in canvas.csv stays ex, not 10: excused" in summary
    assert canvas() == expected | {106: "5"}
    judge(*GRADE, *EXPORT)
    assert canvas() == expected
    judge(*GRADE)
    assert canvas() == {101: "100", 108: "100"}


def test_a_second_round_updates_our_canvas_marks_alone():
    export({101: "", 102: "", 103: "5.00", 104: ""})
    canvas_download({101: HALF, 102: HALF, 103: HALF})
    assert kept(*EXPORT) == {}
    export({101: "5.00", 102: "6.00", 103: "5.00", 104: "0.00"})
    write("sums", {"2.ans": "3\n"})
    canvas_download({104: HALF})
    for _ in range(2):
        assert set(kept(*EXPORT)) == {("examples102", "mark"), ("examples103", "mark")}
        assert canvas() == {101: "10", 102: "6.00", 103: "5.00", 104: "10"}
    export({101: "5.00", 102: "5.00", 103: "5.00", 104: "10.00"})
    assert "perhaps put back by hand" in kept(*EXPORT)["examples101", "mark"]
    judge(*GRADE, *EXPORT, "--overwrite", "earlier")
    assert canvas() == {101: "10", 102: "5.00", 103: "5.00", 104: "10"}


@pytest.mark.parametrize(
    ("points", "headings", "words", "message"),
    [
        ("", "Homework 1 (5)", (), "is missing; give what a full score is worth with --points"),
        ("0.00", "Homework 1 (5)", (), "is 0.00; give"),
        ('"1,000"', "Homework 1 (5)", (), "is 1,000; give"),
        ("10", "Homework 1 (5)", ("--points", 20), "is worth 10, but --points is 20"),
        ("10,20", "Homework 1 (5),Homework 1 (6)", (), "give its number with --column"),
        ("10", "HW1 (5)", ("--column", "HW2"), "no column is named HW2; it has HW1 (5)"),
        ("10", "HW1 (5)", ("--column", "Current Score"), "Current Score is read only"),
    ],
)
def test_an_unclear_column_is_refused(points, headings, words, message):
    export({101: ""}, points, headings)
    assert message in refusal(*GRADE, *EXPORT, *words)


def test_a_column_of_another_name_is_pointed_out_and_can_be_named():
    canvas_download({101: HALF})
    export({101: ","}, '"7,50",', "HW1 (5),HW1 (6)")
    assert "name it with --column. It has: HW1 (5); HW1 (6)" in judge(*GRADE, *EXPORT).stdout
    judge(*GRADE, *EXPORT, "--column", 5)
    assert canvas() == {101: "3.75"}
    judge(*GRADE, *EXPORT, "--column", 6, "--points", 4)
    assert canvas() == {101: "2"}


def test_without_the_teachers_sheet_no_blank_is_posted():
    canvas_download({101: RIGHT})
    write("dl", {"examples102_102_9_a.pdf": ""})
    [warning] = judged(*GRADE)["warnings"]
    assert "would replace marks already in Canvas" in warning
    assert (canvas(), list(moodle())) == ({101: "100"}, [101])


def test_canvas_group_members_get_the_mark_or_a_warning():
    export(dict.fromkeys((101, 102, 103), ""))
    write("dl", {"red_LATE_101_9_a.c": RIGHT})
    [warning] = judged(*GRADE, *EXPORT)["warnings"]
    assert "Example, S102; Example, S103, which counts as 0" in warning
    for team in ("Red", "Other"):
        members = f"canvas_user_id,group_name\n101,{team}\n102,{team}\n103,Blue\n"
        write(".", {"groups.csv": members})
        assert judged(*GRADE, *EXPORT, "--groups", "groups.csv")["warnings"] == []
        assert canvas() == {101: "8", 102: "8", 103: "0"}


def test_moodle_groups_reach_their_members():
    teams = {11: "Team Red", 12: "Team_Blue", 14: "Team Red", 15: "Team_Blue", 16: "Default group"}
    rows = {n: (SUBMITTED, "", "", team) for n, team in teams.items()}
    worksheet(rows | {17: ("No submission", "", "", "Idle")}, ",Group")
    folders = {"Team Red_12": RIGHT, "Team Blue_13": WRONG, "Default group": HALF, "Gone_17": RIGHT}
    write("dl", {f"{name}_assignsubmission_file/a.c": text for name, text in folders.items()})
    assert ("Gone", "mark") in kept(*WORKSHEET)
    marks = {n: mark for n, (mark, _) in moodle().items()}
    assert marks == {11: "10", 12: "0", 14: "10", 15: "0", 16: "5", 17: "0"}


def test_a_moodle_regrade_renews_only_what_was_ours():
    extension = "No submission - Extension granted until: Friday, 20 March 2026, 11:59 PM"
    theirs = {
        12: (extension, "", "- see me", "Yes"),
        13: (SUBMITTED, "3.00", "sum: 0/100 WA", "Yes"),
        14: (SUBMITTED, "0.00", " '007 copied\n```\nx\n```\n", "Yes"),
        15: (SUBMITTED, "", "", "No"),
        16: (SUBMITTED, "", "", "Yes"),  # but not in the download
    }
    ours = {
        11: (SUBMITTED, "0.00", "sum: 0/100 WA", "Yes"),
        17: (SUBMITTED, "4.00", "sum: 50/100 WA, late: -20%", "Yes"),
        18: (SUBMITTED, "", "=good", "Yes"),
    }
    worksheet(ours | theirs, ",Grade can be changed")
    moodle_download(dict.fromkeys((11, 13, 14, 15, 17, 18), RIGHT))
    listed = kept(*WORKSHEET)
    renewed = dict.fromkeys((11, 17), ("10", "sum: 100/100 AC")) | {18: ("10", "=good")}
    assert moodle() == renewed | {n: row[1:3] for n, row in theirs.items()}
    assert {who for who, cell in listed if cell == "mark"} == {f"Ex S{n}" for n in theirs}
    assert ("Ex S18", "comment") in listed


def test_a_comment_edited_in_our_own_form_stays_the_teachers():
    worksheet(dict.fromkeys((11, 12, 13), (SUBMITTED, "", "")))
    moodle_download(dict.fromkeys((11, 12, 13), HALF))
    judge(*GRADE, *WORKSHEET)
    second = {11: ("5.00", "sum: 50/100 WA"), 12: ("7.00", "sum: 70/100 WA"), 13: ("5.00", "Hm")}
    worksheet({n: (SUBMITTED, *cells) for n, cells in second.items()})
    write("sums", {"2.ans": "3\n"})
    judge(*GRADE, *WORKSHEET)
    assert moodle() == {11: ("10", "sum: 100/100 AC"), 12: second[12], 13: ("10", "Hm")}


def test_a_students_text_in_the_worksheet_is_no_formula():
    worksheet({11: (SUBMITTED, "", "=1+1 is not a program", "=1+1")}, ",Online text")
    edit("w.csv", "Ex S11", "@Ex")
    moodle_download({11: RIGHT})
    judge(*GRADE, *WORKSHEET)
    [row] = read_sheet("out/moodle.csv")
    cells = [row[title] for title in ("Full name", "Grade", "Online text", "Feedback comments")]
    assert cells == ["'@Ex", "10", "'=1+1", "'=1+1 is not a program"]


def test_the_record_of_exported_marks_is_versioned_and_checked():
    canvas_download({101: RIGHT})
    judge(*GRADE)
    assert json.loads(Path("out/exported.json").read_text())["version"] == 1
    shutil.copy("out/canvas.csv", "before.csv")
    for text, message in (('{"version": 2}', "written by a newer"), ("{", "damaged")):
        write("out", {"exported.json": text})
        assert f"exported.json: {message}" in refusal(*GRADE)
    assert read_sheet("out/canvas.csv") == read_sheet("before.csv")


def test_numbers_in_cells():
    clear = {"7,5": 7.5, "10.00000": 10, "1,000.50": 1000.5, "1.000,50": 1000.5, "0.125": 0.125}
    assert {cell: number_in(cell) for cell in clear} == clear
    assert set(map(number_in, ("", "EX", "nan", "inf", "1e3", "1,000", "B+", "50%"))) == {None}
