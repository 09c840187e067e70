"""What late work loses."""

import math
import re
from datetime import timedelta
from typing import NamedTuple

from roundtable.grading.assignment_file import AssignmentFile, Percent
from roundtable.support.schema import Document, convert

DAY = timedelta(days=1)
_DAILY = r"(?i)\s*(?:(?:per|a|each|/)\s*day|daily)$"
_UNITS = {
    "days": "days?|d|일",
    "hours": "hours?|hrs?|h|시간",
    "minutes": "minutes?|mins?|m|분",
    "seconds": "seconds?|secs?|s|초",
}


def parse_duration(text: str) -> timedelta | None:
    """Such as `15 min` or `1 day 2 hours`."""
    parts = (
        rf"(?:(?P<{unit}>\d{{1,5}}(?:\.\d+)?) *(?:{names}),? *)?" for unit, names in _UNITS.items()
    )
    found = re.fullmatch("".join(parts), text.strip().lower())
    if not found or not found.lastgroup:
        return None
    return timedelta(**{unit: float(amount) for unit, amount in found.groupdict("0").items()})


class LatePolicy(NamedTuple):
    percent: float = 0  # of the raw mark
    daily: bool = False
    grace: timedelta = timedelta()
    cap: float = 100

    @property
    def needs_the_time(self) -> bool:
        return bool(self.percent and (self.daily or self.grace))

    def forgives(self, overdue: timedelta) -> bool:
        return overdue <= self.grace

    def days(self, overdue: timedelta) -> int:
        """Each day that has begun counts, from the deadline and not from the end of the grace."""
        return math.ceil(overdue / DAY)

    def penalty(self, overdue: timedelta | None) -> float:
        times = self.days(overdue) if self.daily and overdue else 1
        return min(self.percent * times, self.cap)


def _percent(text: str, key: str, document: Document) -> float:
    percent: float = convert(text.removesuffix("%").strip(), Percent, f"{document.where}: {key}")
    if 0 < percent <= 1 and not text.endswith("%"):
        document.fail(f"{key}: {text} is unclear; write {percent * 100:g}% or {text}%")
    return percent


def read_late_policy(stated: AssignmentFile, document: Document) -> LatePolicy:
    rate, daily = re.subn(_DAILY, "", stated.late_penalty.strip())
    grace = timedelta() if stated.late_grace == "0" else parse_duration(stated.late_grace)
    if grace is None:
        document.fail(f"late_grace: {stated.late_grace} is not a time such as 15 min or 2 hours")
    cap = _percent(stated.late_cap.strip(), "late_cap", document)
    return LatePolicy(_percent(rate, "late_penalty", document), bool(daily), grace, cap)
