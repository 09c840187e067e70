"""Faults that end a command with a message instead of a traceback."""

from collections.abc import Collection, Iterable


class JudgeError(Exception):
    """A wrong call, a bad file or a fault of the runner. Never the fault of a solution."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint to append to a message, or nothing if no known word is close."""
    import difflib

    words = list(dict.fromkeys(known))
    close = difflib.get_close_matches(word.lower(), words, n=1)
    close = close or [other for other in words if len(word) > 2 and word.lower() in other][:3]
    return f"; did you mean {' or '.join(close)}?" if close else ""


def suggest_or_list(word: str, known: Collection[str]) -> str:
    return suggest(word, known) or f"; known: {', '.join(known)}"


def explain(error: JudgeError | OSError) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
