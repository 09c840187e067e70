"""The outcomes of a run."""

from enum import StrEnum


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"  # a generated input that could not be used; never reported


class Skip(StrEnum):
    """Why a generated input could not be used."""

    ILLEGAL_INPUT = "illegal_input"
    BEYOND_REACH = "beyond_reach"  # of the reference program
