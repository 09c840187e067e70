"""Roundtable: a local judge and the problems that it tests."""

__version__ = "0.1.0"
