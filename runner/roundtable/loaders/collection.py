"""Finds the collection's problems by folder name, topic, ref or URL."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from roundtable.loaders.problem_folder import read_about
from roundtable.model.problem import About
from roundtable.support.errors import JudgeError, suggest_or_list
from roundtable.support.paths import PROBLEMS
from roundtable.support.schema import Fields

# The families that the collection grew from come first when practising.
_FIRST_TOPICS = ("josephus", "brackets", "games", "primes")


class Entry(NamedTuple):
    name: str
    topic: str
    path: Path
    about: About


def folders(pattern: str = "*/*") -> list[Path]:
    return sorted(path.parent for path in PROBLEMS.glob(f"{pattern}/problem.yaml"))


def entries() -> list[Entry]:
    """In the order in which to practise: by difficulty, then by topic."""

    def order(entry: Entry) -> tuple[int, int, str, str]:
        rank = (*_FIRST_TOPICS, entry.topic).index(entry.topic)
        return entry.about.difficulty, rank, entry.topic, entry.name

    found = (
        Entry(path.name, path.parent.name, path, read_about(Fields.load(path / "problem.yaml")))
        for path in folders()
    )
    return sorted(found, key=order)


def _plain(ref_or_url: str) -> str:
    return re.sub(r"^https?://(www\.)?|/*(#.*)?$", "", ref_or_url.strip().lower())


def by_folder(name: str) -> list[Path]:
    """One problem, the problems of a topic, or nothing."""
    wanted = name.strip("/").lower()
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", wanted):
        return []
    patterns = (wanted,) if "/" in wanted else (f"*/{wanted}", f"{wanted}/*")
    named, *of_topic = (folders(pattern) for pattern in patterns)
    if len(named) > 1:
        options = " or ".join(f"{path.parent.name}/{path.name}" for path in named)
        raise JudgeError(f"{name} could be {options}")
    return named or next(iter(of_topic), [])


def find(name: str) -> list[Path]:
    """Also by ref or URL, which takes reading every problem.yaml."""
    if found := by_folder(name):
        return found
    plain = _plain(name)
    return [
        entry.path
        for entry in entries()
        if plain and plain in (_plain(entry.about.ref), _plain(entry.about.url))
    ]


def names() -> list[str]:
    """Everything that `find` knows by, bar URLs."""
    return [
        word for entry in entries() for word in (entry.name, entry.topic, entry.about.ref) if word
    ]


def _slugs(words: Iterable[str]) -> set[str]:
    return {word.lower().replace(" ", "-") for word in words}


def matching(
    among: list[Entry], topics: Iterable[str], tags: Iterable[str], judges: Iterable[str]
) -> list[Entry]:
    """Several values of one filter widen it."""
    filters: list[tuple[str, set[str], Callable[[Entry], Iterable[str]]]] = [
        ("topic", _slugs(topics), lambda entry: [entry.topic]),
        ("tag", _slugs(tags), lambda entry: entry.about.tags),
        ("judge", _slugs(judges), lambda entry: [entry.about.judge]),
    ]
    chosen = among
    for kind, wanted, values in filters:
        known = sorted(_slugs(value for entry in among for value in values(entry)))
        if unknown := sorted(wanted.difference(known)):
            raise JudgeError(f"no {kind} {unknown[0]}{suggest_or_list(unknown[0], known)}")
        chosen = [entry for entry in chosen if not wanted or wanted & _slugs(values(entry))]
    return chosen
