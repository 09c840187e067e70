"""CSV as spreadsheets save it, and CSV that they open safely."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.text import decode, read_bytes

Rows = list[list[str]]
MOST_ROWS = 100_000


class Verbatim(str):
    """A cell that is written as it is."""


class _Tidied(str):
    """A cell that reading has changed."""

    typed: str


def _clean(typed: str) -> str:
    """Also undoes the two ways of keeping leading zeros: ="007" and '007."""
    cell = unicodedata.normalize(
        "NFC", re.sub("[\u200b\ufeff]", "", typed).replace("\xa0", " ")
    ).strip()
    cell = re.sub(r"""^="(.*)"$|^'([\d=+@-].*)$""", lambda found: found[1] or found[2] or "", cell)
    if cell == typed:
        return cell
    tidied = _Tidied(cell)
    tidied.typed = typed
    return tidied


def _separator(text: str) -> str:
    """By CleverCSV, since csv.Sniffer gives up on a title above the headings or a short row."""
    from clevercsv import Detector

    # Quoted and long cells tell nothing, and would cost it minutes or be cut in half.
    outline = re.sub(r'"[^"]*"|[^,;\t|\n"]{40,}|\0', "x", text[: 1 << 20])
    sample = "\n".join(line[:500] for line in outline.split("\n") if line)[:4096]
    dialect = Detector().detect(sample, delimiters=list(",;\t|"))
    return (dialect and dialect.delimiter) or ","


def read_rows(path: Path) -> Rows:
    """Without empty rows, whichever of comma, semicolon, tab and bar separates the cells."""
    raw = read_bytes(path)
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise JudgeError(f"{path}: a workbook; save the sheet as CSV")
    text = re.sub(r'(?i)\A"?sep=."?[,;]*\n', "", decode(raw, path))
    text = re.sub(r"(?s)\A\s*```\w*\n(.*)```\s*\Z", r"\1", text)
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text), skipinitialspace=True)
    try:
        rows = list(itertools.islice(filter(any, reader), MOST_ROWS + 1))
    except csv.Error as error:
        raise JudgeError(f"{path}: not a CSV file ({error})") from None
    if len(rows) > MOST_ROWS:
        raise JudgeError(f"{path}: more rows than the limit of {MOST_ROWS:,}")
    if text.count('"') % 2 and any("\n" in cell for row in rows for cell in row):
        raise JudgeError(f"{path}: a quotation mark is never closed")
    return [cells for row in rows if any(cells := [_clean(cell) for cell in row])]


def number_in(cell: str) -> float | None:
    """With a decimal point or comma. None for anything else, and for the ambiguous 1,000."""
    if re.fullmatch(r"-?\d{1,3}((,\d{3})+\.|(\.\d{3})+,)\d+", cell):
        cell = re.sub(r"[.,](?=.*[.,])", "", cell)
    elif re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", cell):
        return None
    is_number = re.fullmatch(r"-?\d{1,9}([.,]\d+)?(E[-+]0\d)?", cell)
    return float(cell.replace(",", ".")) if is_number else None


def as_typed(cell: str, trusted: bool = True) -> str:
    """A cell of `read_rows` as its file had it. Unless trusted, it still cannot be a formula."""
    typed = cell.typed if isinstance(cell, _Tidied) else cell
    return Verbatim(typed) if trusted else typed


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = printable(cell)
    risky = cell.lstrip()[:1] in ("=", "+", "-", "@") or cell[:1] in ("\t", "\n")
    return f"'{cell}" if risky and not re.fullmatch(r"-[\d.]*", cell) else cell


def to_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8. Quotes keep a `;=` inside its cell."""
    text = io.StringIO()
    for row in rows:
        cells = [cell if isinstance(cell, Verbatim) else as_text(cell) for cell in row]
        risky = any(";" in cell or "\t" in cell for cell in cells)
        csv.writer(text, quoting=csv.QUOTE_ALL if risky else csv.QUOTE_MINIMAL).writerow(cells)
    return text.getvalue().encode("utf-8-sig")
