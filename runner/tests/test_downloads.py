"""Submissions as courses and students really pack them."""

import io
import os
import stat
import unicodedata
import zipfile
from pathlib import Path

import pytest

from support import adder, grade, refusal, write, zipped

pytestmark = [pytest.mark.privileges, pytest.mark.usefixtures("sums")]
RIGHT, HALF = adder(), adder("3")
CPP = RIGHT.replace("#define _GNU_SOURCE", "")
STAMP = "attempt_2026-03-0{}-10-00-00"
LAYOUTS = {
    "files": {"ada.c": RIGHT, "ben.c": HALF},
    "folders": {"hw/ada/main.c": RIGHT, "hw/ben/src/a.c": HALF, "hw/ben/notes.pdf": ""},
    "canvas": {"ada_11_901_my_sum.c": RIGHT, "ben_LATE_12_902_a.c": HALF},
    "moodle": {
        "ada_11_assignsubmission_file/a.c": RIGHT,
        "ben_12_assignsubmission_file_/a.c": HALF,
    },
    "moodle-flat": {
        "ada_11_assignsubmission_file_a.c": RIGHT,
        "ben_12_assignsubmission_file_a.c": HALF,
    },
    "blackboard": {
        f"HW_1_ada_{STAMP.format(1)}_old.c": HALF,
        f"HW_1_ada_{STAMP.format(2)}_a.c": RIGHT,
        f"HW_1_ada_{STAMP.format(2)}.txt": "Name: Ada Example (ada)\n",
        f"HW_1_ben_{STAMP.format(1)}_a.c": HALF,
    },
}


def scores(marks):
    return {student: row["score"] for student, row in marks.items()}


def zip_bytes(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("pack", [write, zipped])
def test_each_layout_is_recognised(layout, pack):
    assert scores(grade(submissions=pack("class", LAYOUTS[layout]))) == {"ada": "100", "ben": "50"}


def test_plain_names_with_numbers_are_not_taken_for_canvas():
    write("class", {"ada_2026_1_a.c": RIGHT, "ben_2026_1_a.c": HALF})
    assert list(grade()) == ["ada_2026_1_a", "ben_2026_1_a"]


def test_namesakes_stay_apart():
    write(
        "class", {f"Kim_{n}_assignsubmission_file/a.c": text for n, text in ((1, RIGHT), (2, HALF))}
    )
    assert scores(grade()) == {"Kim (1)": "100", "Kim (2)": "50"}


def test_sources_as_editors_save_them():
    text = ("// 두 수의 합 똠\\\n\n" + adder('a + b + strlen("가") - 3')).replace("\n", "\r\n")
    encodings = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949")
    write("class", {f"{encoding}.c": text.encode(encoding) for encoding in encodings})
    write(
        "class",
        {
            "py.py": "# coding: cp949\nprint(sum(map(int, input().split())) * len('가'))".encode(
                "cp949"
            )
        },
    )
    assert list(scores(grade()).values()) == ["100"] * 6


def test_korean_names_from_windows_and_macos():
    files = {"XXXXXX.c": RIGHT, unicodedata.normalize("NFD", "김철수.c"): RIGHT}
    raw = zip_bytes(files | {"__MACOSX/._a.c": "", ".DS_Store": ""})
    write(".", {"class.zip": raw.replace(b"XXXXXX", "홍길동".encode("cp949"))})
    assert scores(grade(submissions="class.zip")) == {"김철수": "100", "홍길동": "100"}


def test_a_name_that_canvas_changed_is_restored():
    program = '#include "util.h"\n' + adder("ADD(a, b)")
    write("class", {"ada_1_7_main-2.c": program, "ada_1_8_util-1.h": "#define ADD(a, b) a + b"})
    row = grade()["ada"]
    assert (row["score"], "util-1.h was graded as util.h" in row["notes"]) == ("100", True)


def test_programs_are_found_wherever_they_hide():
    several = {
        "src/main.c": '#include "add.h"\n' + adder("add(a, b)"),
        "src/add.c": "long add(long a, long b) { return a + b; }",
        "include/add.h": "long add(long, long);",
        "cmake-build-debug/id.c": HALF,
    }
    modules = {
        "run.py": "import lib\nlib.go()",
        "lib.py": "def go(): print(sum(map(int, input().split())))",
    }
    files = {
        "zipped.zip": zip_bytes({"inner.zip": zip_bytes({"p/a.c": RIGHT})}),
        "upper/Main.CPP": CPP,
        "text/main.cpp.txt": CPP,
        "twice/a.c": RIGHT,
        "twice/backup.zip": zip_bytes({"a.c": RIGHT}),
        "several.zip": zip_bytes(several),
        "modules.zip": zip_bytes(modules),
    }
    names = ("zipped", "upper", "text", "twice", "several", "modules")
    assert scores(grade(submissions=zipped("class.zip", files))) == dict.fromkeys(names, "100")


def test_an_unclear_submission_is_flagged_and_touches_nobody_else():
    deep = zip_bytes({"a.c": RIGHT})
    for _ in range(3):
        deep = zip_bytes({"z.zip": deep})
    files = {"ada.c": RIGHT, "two/a.c": RIGHT, "two/b.c": HALF, "none.pdf": "", "torn.zip": "PK"}
    files |= {
        "deep.zip": deep,
        "bomb.zip": zip_bytes({"a.c": bytes(70 << 20)}),
        "long.c": " " * (2 << 20),
    }
    marks = grade(submissions=write("class", files))
    assert marks.pop("ada")["score"] == "100"
    reasons = {
        "two": "several files could be the program: a.c, b.c",
        "none": "found none.pdf",
        "torn": "not a readable zip",
        "deep": "deeper than the limit of 3",
        "bomb": "limit of 64 MiB",
        "long": "limit of 1 MiB",
    }
    for student, reason in reasons.items():
        row = marks[student]
        assert (row["status"], row["score"], reason in row["notes"]) == ("flagged", "", True), row


def test_no_entry_or_link_reaches_outside():
    write(".", {"private.c": RIGHT, "class/ada.c": RIGHT})
    link = zipfile.ZipInfo("a.c")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    escape = f"{'../' * 12}{Path.cwd()}/escaped.c"
    zipped("class/ben.zip", {link: str(Path("private.c").absolute()), escape: RIGHT})
    os.symlink(Path("private.c").absolute(), "class/cy.c")
    assert scores(grade()) == {"ada": "100", "ben": "", "cy": ""}
    assert not Path("escaped.c").exists()


def test_a_damaged_entry_flags_only_its_student():
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("ada.c", RIGHT)
        archive.writestr("ben.c", "unique bytes")
    Path("class.zip").write_bytes(Path("class.zip").read_bytes().replace(b"unique", b"broken"))
    marks = grade(submissions="class.zip")
    assert (scores(marks), "damaged" in marks["ben"]["notes"]) == ({"ada": "100", "ben": ""}, True)


def test_a_download_past_the_limits_is_refused_before_unpacking():
    raw = bytearray(zip_bytes({"ada.c": RIGHT}))
    size_field = raw.index(b"PK\x01\x02") + 24
    raw[size_field : size_field + 4] = (3 << 30).to_bytes(4, "little")
    write(".", {"huge.zip": bytes(raw), "empty/.DS_Store": ""})
    assert "huge.zip: holds more than the limit" in refusal(
        "grade", "sums", "huge.zip", "--out", "out"
    )
    assert "empty: no submissions" in refusal("grade", "sums", "empty", "--out", "out")


@pytest.mark.parametrize(
    ("files", "students"),
    [(["ada/one.c", "ada/two.c"], ["ada"]), (["all/one-a.c", "all/one-b.c"], ["one-a", "one-b"])],
)
def test_a_lone_folder_that_answers_each_problem_once_is_a_student(files, students):
    listed = "problems: [{problem: sums, name: one}, {problem: sums, name: two}]"
    write(".", {"hw.yaml": listed} | {f"class/{name}": adder() for name in files})
    assert list(grade(assignment="hw.yaml")) == students
