"""Reads who handed in what from the names in a course download."""

import contextlib
import itertools
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from roundtable.support.text import UnreadableText, decode

_CANVAS = r"(?P<name>.+?)(?P<late>_(?:LATE|late))?_(?P<id>\d+)_\d+_(?P<file>.+)"
_CANVAS_ANONYMOUS = r"(?P<late>LATE_)?(?P<name>anon_(?P<id>[^_]+))_(?:\d+_)?(?P<file>.+)"
_CANVAS_TEXT = r"(?P<name>.+?)(?P<late>_(?:LATE|late))?_(?P<id>\d+)_(?P<file>(?:text|link)\.html)"
# Moodle's default group has no number.
_MOODLE = r"(?P<folder>(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?)(?P<file>.*)"
_BLACKBOARD = r"(?P<who>.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"


class Claim(NamedTuple):
    """What the name of one entry says. `file` is empty for a student's folder."""

    student: str
    file: str | None  # None: metadata, which only shows that the student handed something in
    id: str = ""
    late: bool = False
    time: datetime | None = None
    full_name: str = ""
    folder: str = ""


Entries = Mapping[str, Path]
Claims = dict[str, Claim]


def plain(entries: Entries) -> Claims:
    def claim(name: str, path: Path) -> Claim:
        if path.is_dir():
            return Claim(name, "")
        return Claim(re.sub(r"(?i)(\.tar)?\.[a-z][\w+]{0,4}(\.txt)?$", "", name) or name, name)

    return {name: claim(name, path) for name, path in entries.items()}


def _canvas(entries: Entries) -> Claims:
    claims = {}
    for name in entries:
        matches = (
            re.fullmatch(pattern, name) for pattern in (_CANVAS_ANONYMOUS, _CANVAS, _CANVAS_TEXT)
        )
        if found := next(filter(None, matches), None):
            claims[name] = Claim(found["name"], found["file"], found["id"], bool(found["late"]))
    people = {(claim.student, claim.id) for claim in claims.values()}
    # Plain names such as kim_2026_1_main.cpp fit the pattern, but share their numbers.
    convincing = len({id_ for _, id_ in people}) == len(people) and len(claims) * 2 >= len(entries)
    return claims if convincing else {}


def _moodle(entries: Entries) -> Claims:
    matches = {name: re.fullmatch(_MOODLE, name) for name in entries}
    return {
        name: Claim(found["name"], found["file"], found["id"] or "", folder=found["folder"])
        for name, found in matches.items()
        if found
    }


def _blackboard(entries: Entries) -> Claims:
    matches = {name: found for name in entries if (found := re.fullmatch(_BLACKBOARD, name))}
    # Titles and user names may both hold underscores; the title is what all entries share.
    words = [found["who"].split("_")[:-1] for found in matches.values()]
    shared = itertools.takewhile(lambda column: len(set(column)) == 1, zip(*words, strict=False))
    title = "_".join(column[0] for column in shared)
    people = {}
    for name, found in matches.items():
        if not found["file"] and entries[name].is_file() and not entries[name].is_symlink():
            stated = None
            with entries[name].open("rb") as file, contextlib.suppress(UnreadableText):
                stated = re.match(r"[^:\n]+: *(.*) \((.+)\)", decode(file.read(1 << 20))[:2048])
            if stated and found["who"].endswith("_" + stated[2]):
                people[found["who"]] = stated[2], stated[1]
    claims = {}
    for name, found in matches.items():
        user, full_name = people.get(found["who"], (found["who"].removeprefix(title + "_"), ""))
        try:
            time = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
        except ValueError:
            continue
        claims[name] = Claim(user, found["file"], user, time=time, full_name=full_name)
    return claims


LAYOUTS: Mapping[str, Callable[[Entries], Claims]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "canvas": _canvas,
    "plain": plain,
}


def recognise(entries: Entries, among: Sequence[str]) -> tuple[str, Claims]:
    """An entry that the layout does not explain is read as a plain one, so nobody is dropped."""
    for layout in among:
        if claims := LAYOUTS[layout](entries):
            return layout, plain(entries) | claims
    return "plain", plain(entries)
