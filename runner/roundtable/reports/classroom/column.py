"""Decides which cells of a teacher's column may change, and lists those that stay."""

from dataclasses import dataclass, field
from typing import NamedTuple

from roundtable.grading.marking.marks import MarkStatus
from roundtable.reports.classroom.ledger import Author, Ledger, Overwrite
from roundtable.reports.classroom.rows import Row, figure
from roundtable.support.sheets import number_in


class Kept(NamedTuple):
    """A cell that does not get what grading found."""

    file: str
    student: str
    cell: str  # mark or comment
    value: str
    computed: str
    reason: str


@dataclass
class Review:
    """What the teacher should know before importing."""

    kept: list[Kept] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class Column:
    file: str
    key: str  # names the column in the ledger
    scale: float
    sheet: str  # a hash of what the teacher's sheet holds
    ledger: Ledger
    overwrite: Overwrite | None
    review: Review

    def computed(self, row: Row) -> str:
        return figure(None if row.score is None else row.score * self.scale)

    def keep(self, row: Row, held: str, reason: str) -> None:
        self.review.kept.append(
            Kept(self.file, row.student, "mark", held, self.computed(row), reason)
        )

    def _objection(self, row: Row, held: str, author: Author) -> str:
        if held and number_in(held) is None:
            return "excused" if held.casefold() in ("ex", "excused") else "not a number"
        if row.score is None:
            return "flagged"
        if not held:
            return ""
        if row.status == MarkStatus.MISSING and number_in(held) != 0:
            return "nothing in this download"
        if author == Author.JUDGE or self.overwrite == Overwrite.ALL:
            return ""
        if author == Author.EITHER:
            reason = "an earlier mark from here, perhaps put back by hand (--overwrite earlier)"
            return "" if self.overwrite else reason
        return "not written from this folder (--overwrite all)"

    def mark(self, row: Row, id_: str, held: str, vouched: bool = False) -> str | None:
        """The new mark, or None if the cell stays. `vouched`: our comment shows it to be ours."""
        key, value, new = f"{self.key}/{id_}", figure(number_in(held)), self.computed(row)
        author = Author.JUDGE if vouched else self.ledger.author(key, value, self.sheet)
        objection = self._objection(row, held, author)
        if not objection:
            self.ledger.record(key, new, value if author == Author.JUDGE else "", self.sheet)
            return new
        if held and author in (Author.PERSON, Author.UNKNOWN):
            self.ledger.disown(key)
        if value != new or not value:
            self.keep(row, held, objection)
        return None

    def unseen_mark(self, row: Row, id_: str) -> str | None:
        """The same where the teacher gave no sheet, so only an earlier run knows of the cell."""
        if not self.ledger.is_disowned(f"{self.key}/{id_}"):
            return self.mark(row, id_, "")
        self.keep(row, "as it is", "an earlier sheet showed a person's entry")
        return None
