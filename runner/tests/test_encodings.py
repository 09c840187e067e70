"""Files as editors, spreadsheets and zip tools save them."""

import io
import struct
import unicodedata
import zipfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roundtable.support import text
from roundtable.support.archive import normal_name, unpack
from roundtable.support.dates import parse_deadline
from roundtable.support.errors import JudgeError
from roundtable.support.sheets import read_rows
from support import adder, c, grade, refusal, result_of, write

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CODE = "int twice(int value) { return value + value; }  // a plain English comment\n" * 60


@pytest.fixture(autouse=True)
def no_stated_encoding():
    yield
    text.state_encoding(None)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp949"])
@pytest.mark.parametrize(
    "content",
    ["", "3", "1 2\n", "name: 과제\n", "// 두 수의 합 똠\n", f"{CODE}// 조도\n{CODE}"],
)
def test_korean_and_plain_text(content, encoding):
    assert text.decode(content.replace("\n", "\r\n").encode(encoding)) == content


@pytest.mark.parametrize(
    "content",
    [
        "Müller,7\n",
        "O\u2019Brien,7\n",
        "Ángel\n",
        "Ada\xa0Example,7\n",
        "“5 €”",
        f"{CODE}// Müller\n",
    ],
)
def test_western_text(content):
    assert text.decode(content.encode("cp1252")) == content


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff"), max_size=40))
def test_valid_utf8_is_never_misread(content):
    assert text.decode(content.encode()) == content


@pytest.mark.parametrize(
    "content",
    [
        "😀",
        "Ã©",
        "\x01\x1b[0m→∑",
        "# coding: cp949\n치",
        "name: é\nitems: [a]\n\0\n",
        "😀é" * 10**5,
    ],
    ids=range(6),
)
@pytest.mark.parametrize("stated", [None, "cp949", "cp1252"])
def test_odd_utf8_stays_utf8_whatever_is_stated(content, stated):
    text.state_encoding(stated)
    assert text.decode(content.encode()) == content


@pytest.mark.parametrize(
    ("stated", "content"),
    [("Shift-JIS", "山田"), ("windows-1251", "Иван"), ("cp1252", "25°C, don\u2019t")],
)
def test_a_stated_encoding_overrules_but_not_a_byte_order_mark(stated, content):
    text.state_encoding(stated)
    assert [text.decode(content.encode(e)) for e in (stated, "utf-8-sig", "utf-16")] == [
        content
    ] * 3


@pytest.mark.parametrize("name", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_refused(name):
    assert f"--encoding {name}: unknown" in refusal("list", "--encoding", name)


def test_an_unreadable_source_is_named(sums):
    write(".", {"a.c": b"\xff\xfe\0"})
    said = refusal("test", sums, "a.c")
    assert "a.c: not readable text" in said
    assert "--encoding" in said


def test_an_unreadable_source_flags_one_student_and_a_new_encoding_is_judged_again(sums):
    source = adder('a + b + strcmp("Иван", "\\u0418\\u0432\\u0430\\u043d")')
    write("class", {"ada.c": source.encode("cp1251"), "ben.c": source})
    marks = grade("--encoding", "utf-8")
    assert (marks["ada"]["status"], marks["ben"]["score"]) == ("flagged", "100")
    assert "ada.c: not text in utf_8" in marks["ada"]["notes"]
    assert [row["score"] for row in grade("--encoding", "cp1252").values()] == ["0", "100"]
    assert [row["score"] for row in grade("--encoding", "cp1251").values()] == ["100", "100"]


def test_utf16_test_files_are_converted_and_others_are_not():
    inputs = {
        "marked": ("가 😀\r\n".encode("utf-16"), "가 😀\n".encode()),
        "little": ("NO".encode("utf-16-le"), b"NO"),
        "big": ("1 2\n".encode("utf-16-be"), b"1 2\n"),
        "legacy": ("가".encode("cp949"),) * 2,
        "binary": (struct.pack("<4i", 65, 66, 67, 68),) * 2,
    }
    for name, (saved, seen) in inputs.items():
        write("hex", {f"{name}.in": saved, f"{name}.ans": seen.hex().encode("utf-16")})
    write(".", {"a.c": c('for (int b; (b = getchar()) != EOF;) printf("%02x", b);')})
    assert [case["verdict"] for case in result_of("hex", "a.c")["cases"]] == ["AC"] * 5


def test_a_utf16_test_file_may_pass_the_limit_for_text():
    content = "1234567\n" * (text.LARGEST_TEXT_FILE // 16 + 1)
    write(".", {"1.in": content.encode("utf-16")})
    assert text.utf16_as_utf8(Path("1.in")) == content.encode()


def test_a_damaged_utf16_test_file_is_named():
    write(".", {"1.in": "1 2".encode("utf-16")[:-1]})
    with pytest.raises(JudgeError, match=r"1\.in: starts as UTF-16 but is damaged"):
        text.utf16_as_utf8(Path("1.in"))


@pytest.mark.parametrize(
    ("name", "encoding", "stated"),
    [
        ("홍길동.c", "cp949", None),
        ("홍길동.c", "utf-8", "cp949"),
        (unicodedata.normalize("NFD", "김철수.c"), "utf-8", None),
        ("José.c", "cp437", None),
        ("José.c", "cp437", "utf-8"),
        ("山田.c", "shift_jis", "shift_jis"),
    ],
)
def test_file_names_in_a_zip_and_on_disk(name, encoding, stated):
    text.state_encoding(stated)
    raw, packed = name.encode(encoding), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("X" * len(raw), "")
        archive.writestr("표시.c", "")  # has the UTF-8 flag
    write(".", {"a.zip": packed.getvalue().replace(b"X" * len(raw), raw)})
    assert unpack(Path("a.zip"), Path("out"), []) == {}
    assert normal_name(raw) == unicodedata.normalize("NFC", name)
    assert {path.name for path in Path("out").iterdir()} == {normal_name(raw), "표시.c"}


@pytest.mark.parametrize("mark", ",;\t|")
@pytest.mark.parametrize(
    "rows",
    [
        [["name", "id"], ["Ada O'Hara", "1"], ["'Ben' Example", "2"]],
        [["Class A"], ["name", "id"], ["Ada", "1"]],
        [["name", "id", "late"], ["Ada", "1"], ["Ben", "2", "yes"], ["Cy"]],
        [["name"], ["Ada Example"], ["Ben Example"]],
    ],
)
def test_any_separator_gives_the_same_rows(rows, mark):
    write(".", {"a.csv": "".join(mark.join(row) + "\n" for row in rows)})
    assert read_rows(Path("a.csv")) == rows


def test_a_long_sheet_with_commas_and_line_ends_in_its_cells():
    rows = [["Example, Ada", str(id_), "good,\nbut slow"] for id_ in range(2000)]
    rows[0][2] = "http://" + "a." * 8000
    write(".", {"a.csv": "".join(f'{name};{id_};"{note}"\n' for name, id_, note in rows)})
    assert read_rows(Path("a.csv")) == rows


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-03-04", "2026-03-04 23:59:59"),
        ("2026/03/04 00:00", "2026-03-04 00:00:00"),
        ("2026. 3. 4.", "2026-03-04 23:59:59"),
        ("2026-03-04T09:30:15", "2026-03-04 09:30:15"),
        ("March 4, 2026 11pm", "2026-03-04 23:00:00"),
        ("31/03/2026 18:00", "2026-03-31 18:00:00"),
    ],
)
def test_a_deadline_as_people_write_it(written, meant):
    assert parse_deadline(written) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("01/02/2026", "could be 2026-01-02 or 2026-02-01"),
        ("31/03/26", "could be"),
        ("2026-13-01", "not a time"),
        ("2026-02-30", "not a time"),
        ("March 31", "not a time"),
        ("Friday", "not a time"),
        ("2026-03-31 23:59 KST", "without a zone"),
        ("2026-03-31T23:59+09:00", "without a zone"),
    ],
)
def test_an_unclear_deadline_is_refused(written, why):
    with pytest.raises(ValueError, match=why):
        parse_deadline(written)
