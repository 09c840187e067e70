"""Tells apart the tests of several problems that share a folder (docs/test-folders.md)."""

import os
import re
from pathlib import Path

from roundtable.loaders.common import Given
from roundtable.loaders.file_names import SOURCES, base_name, extension, stem
from roundtable.loaders.listing import Listing
from roundtable.loaders.pairs import Match, files_of
from roundtable.model.problem import Unused
from roundtable.support.errors import JudgeError

# Each pattern's group is the name of the problem, if the layout has one there.
_COCI = r"([^.]+)(?:\.dummy)?\.(?:in|out)\.\d+[a-z]*$"
_COMPETITEST = r"(.+)_(?:in|out)put\d+\.txt$"
_USACO = r"([^.]+)\.\d+[a-z]*\.(?:in|out|ans)$"
_LEADING = r"(?:(?:tests?|in|out|inputs?|outputs?)/)?([^/]+(?=/)|[^\W\d_]+)"
_CONTEST_LETTER = r"\d*[A-Z]\d?"
_KIND_OF_TEST = (
    r"(?i)((sample|example|public|visible|dummy|hidden|secret|private|test|case|data|subtask|sub"
    r"|group|batch|small|medium|large|big|tiny|huge|min|max|easy|hard|random|edge|corner|extra"
    r"|custom|manual|hand|basic|stress|in|input|out|output|ans|answer|expected)s?|[-_ \d])+"
)

_Labelled = dict[str, list[Match]]


def _labelled(matches: list[Match], names: list[str], pattern: str) -> _Labelled:
    """Nothing, unless there are several labels that could be those of problems."""
    labels = [found and found[1] for found in map(re.compile(pattern).match, names)]
    distinct = set(filter(None, labels))
    if len(distinct) < 2:
        return {}
    is_kind = re.compile(_KIND_OF_TEST).fullmatch
    groups: _Labelled = {label: [] for label in sorted(distinct) if not is_kind(label)}
    for label, match in zip(labels, matches, strict=True):
        if label and label in groups:
            groups[label].append(match)
    return groups if len(groups) > 1 else {}


def _own_names(folder: Path, solution: Path | None) -> list[str]:
    if solution is None:
        return []
    path = Path(os.path.abspath(solution))
    return [
        path.stem,
        *(path.relative_to(folder).parts[:-1] if path.is_relative_to(folder) else ()),
    ]


def _program_names(listing: Listing, solution: Path | None) -> set[str]:
    """Of the programs in the folder or beside the solution, and of folders that hold one."""
    beside = os.listdir(solution.parent) if solution and solution.parent.is_dir() else []
    near = (file for file in (*listing.files, *beside) if file.count("/") < 2)
    programs = [file for file in near if extension(file) in SOURCES]
    return {file.partition("/")[0] if "/" in file else stem(file) for file in programs}


def _problems(matches: list[Match], listing: Listing, given: Given) -> _Labelled:
    """The tests by problem. Nothing if their names could as well be those of kinds of tests."""
    paths = [(match.inputs or match.answers)[0] for match in matches]
    names = list(map(base_name, paths))
    if groups := _labelled(matches, names, _COCI):
        return groups
    competitest = _labelled(matches, names, _COMPETITEST)
    names_the_task = competitest or _labelled(matches, names, _USACO)
    groups = names_the_task or _labelled(matches, paths, _LEADING)
    if not groups:
        return {}
    own = set(_own_names(listing.folder, given.solution))
    programs = groups.keys() & (_program_names(listing, given.solution) | own)
    letters = all(re.fullmatch(_CONTEST_LETTER, label) for label in groups)
    if names_the_task:
        from_zero = sum(f"{label}_input0.txt" in names for label in competitest)
        plain = bool(programs or from_zero > 1 or (competitest and letters))
    elif letters:
        plain = bool(programs)
    else:
        small_letters = all(re.fullmatch(_CONTEST_LETTER, label.upper()) for label in groups)
        plain = len(programs) > 1 and bool(small_letters or own & programs)
    return groups if plain else {}


def of_own_problem(
    matches: list[Match], listing: Listing, given: Given
) -> tuple[list[Match], list[Unused]]:
    """Leaves out what plainly belongs to other problems than the solution's."""
    groups = {} if given.picks_cases else _problems(matches, listing, given)
    if not groups:
        return matches, []
    names = _own_names(listing.folder, given.solution)
    own = [label for label in groups if label in names] or [
        label for label in groups if label.lower() in map(str.lower, names)
    ]
    if len(own) != 1:
        labels = list(groups)
        by_name = (
            f"name the program after its problem, as in {labels[0]}.cpp, choose with --case, or "
        )
        raise JudgeError(
            f"{listing.folder}: holds the tests of several problems ({', '.join(labels[:8])}); "
            f"{by_name if given.solution else ''}give a folder with the tests of just one"
        )
    del groups[own[0]]
    others = files_of(match for group in groups.values() for match in group)
    kept = [match for match in matches if match.files[0] not in others]
    return kept, [Unused(file, f"for another problem than {own[0]}") for file in others]
