"""What the teacher has decided about one student."""

from collections.abc import Mapping
from typing import NamedTuple


class Adjustment(NamedTuple):
    score: float | None = None  # in place of the whole mark, late penalty and all
    add: float = 0
    due: str = ""
    comment: str = ""
    scores: Mapping[str, float] = {}  # by problem
    files: Mapping[str, str] = {}  # by problem: the file that is the program
