"""The flags of `judge grade` that concern the teacher's sheets."""

import argparse
from pathlib import Path

from roundtable.grading.intake.class_lists import ListOptions
from roundtable.reports.classroom.ledger import Overwrite
from roundtable.support.sheets import number_in


def _points(text: str) -> float:
    points = number_in(text)
    if points is None or points <= 0:
        raise argparse.ArgumentTypeError(f"{text} is not a number above 0, such as 10 or 7.5")
    return points


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--roster", type=Path, metavar="CSV", help="the class list, or Canvas's gradebook export")
    add("--worksheet", type=Path, metavar="CSV", help="Moodle's grading worksheet, to be filled in")
    add("--groups", type=Path, metavar="CSV", help="a list of students with a `group` column")
    add(
        "--adjustments",
        type=Path,
        metavar="CSV",
        help="student, and any of problem, score, add, due, days late, file, comment; remembered",
    )
    add("--column", metavar="NAME", help="the title or number of the column in Canvas's export")
    add("--points", type=_points, metavar="N", help="the column's maximum, if no sheet tells it")
    add(
        "--overwrite",
        choices=[choice.value for choice in Overwrite],
        help="also replace marks that equal an earlier one from here, or all; never excused ones",
    )


def list_options(args: argparse.Namespace) -> ListOptions:
    return ListOptions(
        args.roster,
        args.worksheet,
        args.groups,
        args.column,
        args.points,
        args.adjustments,
        args.out,
    )
