"""Keys that problem.yaml, workspaces and assignments spell the same way."""

from pathlib import Path

from roundtable.model import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Comparison, Limits
from roundtable.schema import Fields
from roundtable.text import read_text

PROTOCOLS = ("kattis", "testlib")
COMPARISONS = {
    "tokens": Comparison(),
    "exact": Comparison(exact_space=True),
    "ignore-case": Comparison(ignore_case=True),
}


def read_limits(fields: Fields, default: Limits = Limits()) -> Limits:
    limits = fields.section("limits").only(Limits._fields)
    return Limits(
        limits.number("time", default.time, 0.001, LONGEST_TIME_LIMIT),
        limits.integer("memory", default.memory, 1, LARGEST_MEMORY_LIMIT),
        limits.integer("output", default.output, 1, LARGEST_MEMORY_LIMIT),
    )


def read_comparison(fields: Fields) -> Comparison:
    if isinstance(fields.values.get("compare"), dict):
        tolerance = fields.section("compare").only(["float"]).require("float").number("float", 0)
        return Comparison(absolute=tolerance, relative=tolerance)
    return COMPARISONS[fields.choice("compare", COMPARISONS, "tokens")]


def speaks_testlib(checker: Path | None, protocol: str | None = None) -> bool:
    """Unless the protocol is stated, it shows in what the checker includes."""
    if protocol or checker is None or not checker.is_file():
        return protocol == "testlib"
    return "testlib.h" in read_text(checker)
