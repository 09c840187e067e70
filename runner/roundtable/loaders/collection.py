"""Finds the collection's problems by folder name, topic, track, ref or URL."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from roundtable.model.problem import About
from roundtable.support.errors import JudgeError, suggest_or_list
from roundtable.support.paths import PROBLEMS

if TYPE_CHECKING:  # most commands never read topics.yaml
    from roundtable.loaders.topics import Syllabus, Track


class Entry(NamedTuple):
    name: str
    topic: str
    path: Path
    about: About

    @property
    def label(self) -> str:
        return f"{self.topic}/{self.name}"


def folders(pattern: str = "*/*") -> list[Path]:
    return sorted(path.parent for path in PROBLEMS.glob(f"{pattern}/problem.yaml"))


def entries() -> list[Entry]:
    from roundtable.loaders.about_cache import read_abouts

    paths = folders()
    abouts = read_abouts([path / "problem.yaml" for path in paths])
    return [
        Entry(path.name, path.parent.name, path, about)
        for path, about in zip(paths, abouts, strict=True)
    ]


def by_topic(among: Sequence[Entry], syllabus: Syllabus) -> dict[str, list[Entry]]:
    """In teaching order. Topics that topics.yaml does not name come last."""
    order = (*syllabus.topics, *sorted({entry.topic for entry in among}))
    topics: dict[str, list[Entry]] = {topic: [] for topic in order}
    for entry in among:
        topics[entry.topic].append(entry)
    return {topic: members for topic, members in topics.items() if members}


def in_practice_order(among: Sequence[Entry], syllabus: Syllabus) -> list[Entry]:
    """By difficulty, then by topic."""
    taught = (entry for members in by_topic(among, syllabus).values() for entry in members)
    return sorted(taught, key=lambda entry: entry.about.difficulty)


def track_named(name: str, among: Sequence[Entry], syllabus: Syllabus) -> Track:
    """Refuses a track of which a problem is missing, rather than give a part as the whole."""
    if not syllabus.tracks:
        raise JudgeError(f"no track {name}; {PROBLEMS} has no tracks")
    track = syllabus.tracks.get(name) or syllabus.tracks.get(name.lower())
    if track is None:
        raise JudgeError(f"no track {name}{suggest_or_list(name, syllabus.tracks)}")
    if missing := set(track.problem_names).difference(entry.name for entry in among):
        why = f"the track {name} names {min(missing)}, which is not a problem"
        raise JudgeError(f"{syllabus.path}: {why}")
    return track


def on_track(among: Sequence[Entry], track: Track) -> list[Entry]:
    """In the track's own order."""
    by_name = {entry.name: entry for entry in among}
    return [by_name[name] for name in track.problem_names if name in by_name]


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
