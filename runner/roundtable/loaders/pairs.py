"""Pairs inputs with answers by their names alone, in any of the usual ways."""

import functools
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from roundtable.loaders.file_names import base_name

_INPUT = -1
# Where an input has several answers the first kind wins: .out is often a program's own output.
_ANSWER_WORDS = ("answer", "ans", "expected", "ok", "sol", "a", "output", "out", "o")
_RANKS = {word: rank for rank, word in enumerate(_ANSWER_WORDS)}
_LETTER = r"[^\W\d_]"
_WORD = "input|inp|in|answer|ans|expected|output|out"
_ROLE = re.compile(
    rf"(?i)(?<!{_LETTER})(?=[aeios])"
    rf"((?:{_WORD})s?(?!{_LETTER})|(?<=\.)(?:ok|sol|a)$|(?<![^/])[io](?=\.\d+$))"
)
_ROLE_FOLDER = re.compile(rf"(?i)(?<![^/])((?:{_WORD})s?)/")


class Match(NamedTuple):
    """The files that belong to one case. In a tidy folder there is one of each."""

    inputs: list[str]
    answers: list[str]  # the most trusted first
    outputs: list[str]  # a program's own, it seems, since there is a better answer

    @property
    def files(self) -> list[str]:
        return self.inputs + self.answers + self.outputs


def files_of(matches: Iterable[Match]) -> set[str]:
    return {file for match in matches for side in match for file in side}


class _Role(NamedTuple):
    rank: int  # _INPUT, or the kind of answer
    file: str
    key: str  # the name without the words that give the role


_KEY = operator.attrgetter("key")


@functools.cache
def _rank(word: str) -> int:
    word = word.lower()
    return _RANKS.get(word, _RANKS.get(word.removesuffix("s"), _INPUT))


def _by_name(file: str, known: set[str]) -> _Role | None:
    """The last word decides, as in in-danger.out."""
    if f"{file}.a" in known:  # Polygon's 01 and 01.a
        return _Role(_INPUT, file, "*".join(_ROLE.split(f"{file}.a")[::2]))
    parts = _ROLE.split(file)
    if len(parts) == 1:
        return None
    if parts[-2] == "a" and file.endswith((".in.a", ".out.a", ".ans.a")) and file[:-2] not in known:
        parts[-3:] = [".a"]  # task.in.a, beside task.in.b
    return _Role(_rank(parts[-2]), file, "*".join(parts[::2]).removesuffix(".txt"))


def _by_folder(file: str) -> _Role | None:
    parts = _ROLE_FOLDER.split(file)
    if len(parts) == 1:
        return None
    return _Role(_rank(parts[-2]), file, "*/".join(parts[::2]))


def _core(role: _Role) -> str:
    """Tells that input/inputA.txt goes with output/outputA.out. A number after a dot stays."""
    return re.sub(r"(?i)(?<=/)(in|out)put|\.[a-z]+$", "", role.key)


def _last_word_only(role: _Role) -> str:
    """Tells max_in.in from max_out.in."""
    parts = _ROLE.split(_ROLE_FOLDER.sub("*/", role.file))
    return "".join(parts[:-2]) if len(parts) > 1 else parts[0]


def _groups(
    roles: Iterable[_Role], keys: Sequence[Callable[[_Role], str]]
) -> Iterator[list[_Role]]:
    """By the first key. Where that leaves several inputs together, by the next."""
    groups: dict[str, list[_Role]] = {}
    for role in roles:
        groups.setdefault(keys[0](role), []).append(role)
    for group in groups.values():
        group.sort()
        if len(keys) > 1 and len(group) > 1 and group[1].rank == _INPUT:
            yield from _groups(group, keys[1:])
        else:
            yield group


def _match(group: list[_Role]) -> Match:
    match = Match([], [], [])
    trusted = False
    for rank, file, _ in group:
        if rank == _INPUT:
            match.inputs.append(file)
        elif rank < _RANKS["output"]:
            trusted = True
            match.answers.append(file)
        elif trusted or (match.answers and base_name(file) == "a.out"):
            match.outputs.append(file)
        else:
            match.answers.append(file)
    return match


def _is_whole(group: list[_Role]) -> bool:
    return group[0].rank == _INPUT != group[-1].rank


def pair(files: Sequence[str]) -> list[Match]:
    """Each file that names a role is in exactly one match, which may lack either side."""
    known = set(files)
    in_folders = {file: role for file in files if "/" in file and (role := _by_folder(file))}
    # The same name in in/ and out/ makes a case, whatever words it holds.
    groups = list(filter(_is_whole, _groups(in_folders.values(), [_KEY])))
    taken = {role.file for group in groups for role in group}
    named = (role for file in files if file not in taken and (role := _by_name(file, known)))
    keys: list[Callable[[_Role], str]] = [lambda role: role.key.lower(), _KEY, _last_word_only]
    left: list[_Role] = []
    for group in _groups(named, keys):
        if not _is_whole(group) and all(role.file in in_folders for role in group):
            left += (in_folders[role.file] for role in group)
        else:
            groups.append(group)
    groups += _groups(left, [_core, _KEY])
    return list(map(_match, groups))
