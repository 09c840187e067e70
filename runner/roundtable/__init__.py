"""Roundtable: a local judge and the problems that it proves."""

__version__ = "0.1.0"
