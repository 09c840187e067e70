"""The sheet given as --adjustments. It is remembered in --out, so that no rerun loses a mark."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from roundtable.grading.intake.roster import NAMING_HEADINGS, days_late_in
from roundtable.support import files
from roundtable.support.dates import parse_deadline
from roundtable.support.errors import JudgeError
from roundtable.support.names import match_key
from roundtable.support.sheets import Rows, number_in, read_rows
from roundtable.support.text import read_bytes

COPY = ".adjustments.json"
_VERSION = 1
_COLUMNS = {
    "problem": ("problem", "문제"),
    "score": ("score", "mark", "grade", "점수"),
    "add": ("add", "bonus", "가감"),
    "due": ("due", "extension", "기한"),
    "days late": ("dayslate", "latedays", "지각일수"),
    "file": ("file", "파일"),
    "comment": ("comment", "comments", "의견"),
}
_KINDS = {word: kind for kind, words in _COLUMNS.items() for word in words}


class Line(NamedTuple):
    where: str  # for messages
    names: tuple[str, ...]  # each names the student, or the team
    problem: str
    score: float | None
    add: float
    due: str
    days_late: float | None
    file: str
    comment: str


class AdjustmentSheet(NamedTuple):
    path: Path
    rows: Rows
    lines: list[Line]
    notes: list[str]


class _Copy(msgspec.Struct):
    version: int
    path: str
    rows: Rows


def _line(cells: dict[str, str], names: tuple[str, ...], where: str) -> Line:
    def figure(kind: str) -> float | None:
        text = cells.get(kind, "")
        value = number_in(re.sub(r"^\+ ?", "", text).replace("\u2212", "-"))
        if text and value is None:
            raise JudgeError(f"{where}: {kind} is {text}; write a number, such as 7.5")
        return value

    if cells.get("score", "").startswith(("+", "-", "\u2212")):
        raise JudgeError(f"{where}: score is {cells['score']}; a change belongs under add")
    if due := cells.get("due", ""):
        try:
            parse_deadline(due)
        except ValueError as error:
            raise JudgeError(f"{where}: due: {error}") from None
    return Line(
        where,
        names,
        cells.get("problem", ""),
        figure("score"),
        figure("add") or 0,
        due,
        days_late_in(cells.get("days late", ""), where),
        cells.get("file", "").replace("\\", "/"),
        cells.get("comment", ""),
    )


def _lines(path: Path, headings: list[str], body: Rows) -> Iterator[Line]:
    keys = list(map(match_key, headings))
    kinds = [_KINDS[key] for key in keys if key in _KINDS]
    if not kinds:
        raise JudgeError(f"{path}: found no heading such as {', '.join(_COLUMNS)}")
    if twice := next((kind for kind in kinds if kinds.count(kind) > 1), None):
        raise JudgeError(f"{path}: two columns give the {twice}; keep one")
    for row in body:
        if row == headings or row[0].startswith("#"):
            continue
        where = f"{path}: the row of {next(filter(None, row))}"
        if any(row[len(keys) :]):
            raise JudgeError(f"{where}: has more cells than headings; put a comment in quotes")
        filled = [
            (key, cell) for key, cell in zip(keys, row, strict=False) if cell not in ("", "-")
        ]
        names = tuple(cell for key, cell in filled if key in NAMING_HEADINGS)
        if cells := {_KINDS[key]: cell for key, cell in filled if key in _KINDS}:
            if not names:
                raise JudgeError(f"{where}: names no student")
            yield _line(cells, names, where)


def _sheet(path: Path, rows: Rows) -> AdjustmentSheet:
    for top, headings in enumerate(rows):
        if NAMING_HEADINGS.intersection(map(match_key, headings)):
            body = rows[top + 1 :]
            unused = [
                f"{path}: the column {title or at + 1} is not used"
                for at, title in enumerate(headings)
                if match_key(title) not in {*_KINDS, *NAMING_HEADINGS}
                and any(any(row[at : at + 1]) for row in body)
            ]
            return AdjustmentSheet(path, rows, list(_lines(path, headings, body)), unused)
    raise JudgeError(f"{path}: found no heading such as student, name, id or username")


def read_adjustments(given: Path | None, out: Path) -> AdjustmentSheet | None:
    """Without one, the last run's sheet: as it is now, or as it was if it is gone."""
    if given:
        return _sheet(given, read_rows(given))
    if not (out / COPY).exists():
        return None
    try:
        copy = msgspec.json.decode(read_bytes(out / COPY), type=_Copy)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise JudgeError(f"{out / COPY}: damaged; give --adjustments again") from None
    if copy.version > _VERSION:
        raise JudgeError(f"{out / COPY}: written by a newer Roundtable")
    path = Path(copy.path)
    gone = not path.is_file()
    sheet = _sheet(path, copy.rows if gone else read_rows(path))
    note = f"{path} is gone, so its last copy applies" if gone else f"{path} applies, as before"
    return sheet._replace(notes=[note, *sheet.notes])


def remember(sheet: AdjustmentSheet, out: Path) -> None:
    with files.drafted(out / COPY) as draft:
        draft.write_text(
            json.dumps({"version": _VERSION, "path": str(sheet.path.resolve()), "rows": sheet.rows})
        )
