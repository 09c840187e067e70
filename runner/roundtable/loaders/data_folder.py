"""The cases in the data/ of our own problem folders."""

import re
from collections.abc import Iterable
from pathlib import Path

from roundtable.loaders.file_names import says_private
from roundtable.loaders.listing import Listing, list_files
from roundtable.loaders.loose_cases import matches_in, strays
from roundtable.model.problem import Case, Recipe, Unused
from roundtable.support.errors import JudgeError
from roundtable.support.names import natural_key
from roundtable.support.text import read_text

SUMS = "data/SHA256SUMS"
_KINDS = ("sample/", "secret/")


def read_sums(folder: Path) -> dict[str, str]:
    """By path below data/."""
    path = folder / SUMS
    sums = {}
    for number, line in enumerate(read_text(path).split("\n") if path.exists() else [], 1):
        if found := re.fullmatch(r"([0-9a-f]{64}) [ *](.+?)\s*", line):
            sums[found[2]] = found[1]
        elif line.strip():
            raise JudgeError(f"{path}: line {number} is not a SHA-256 hash and a file name")
    return sums


def _left_over(listing: Listing, used: set[str]) -> Iterable[Unused]:
    """A case that would not be run is an error. So is an answer that would be made anew."""
    rest = listing._replace(files=[file for file in listing.files if file not in used])
    if not any(file != "SHA256SUMS" for file in rest.files):
        return ()
    named: dict[str, Unused] = {}
    for match in matches_in(listing):
        others = [file for file in match.files if file not in used]
        answer_unread = match.answers and not used.intersection(match.answers + match.outputs)
        if others and match.inputs and answer_unread:
            raise JudgeError(
                f"{listing.folder / others[0]}: would not be used; a problem's tests are "
                "NAME.in and NAME.ans, in data/sample or data/secret"
            )
        named |= {file: Unused(file, "not the NAME.in or NAME.ans of a case") for file in others}
    return (*named.values(), *strays(rest, used | named.keys()))


def read_cases(folder: Path, recipes: dict[str, Recipe]) -> tuple[list[Case], list[Unused]]:
    data = folder / "data"
    listing = list_files(data)
    stored = {file for file in listing.files if file.startswith(_KINDS)}
    names = {name.removesuffix(".in") for name in stored if name.endswith(".in")} | set(recipes)
    for name in sorted(stored):
        if name.endswith(".ans") and name.removesuffix(".ans") not in names:
            raise JudgeError(f"{data / name}: an answer without an input")
    sums = read_sums(folder)
    extras = [Unused(name, "only a folder of tests may have it") for name in listing.extras]
    listing = listing._replace(unused=[*listing.unused, *extras])
    cases = []
    used: set[str] = set()
    for name in sorted(names, key=natural_key):
        files = f"{name}.in", f"{name}.ans"
        pins = (sums[files[0]], sums[files[1]]) if all(file in sums for file in files) else None
        if files[1] not in stored and not pins and name not in recipes:
            files = files[0], f"{name}.out"
        used.update(files)
        input_, answer = (data / file if file in stored else None for file in files)
        sample = name.startswith("sample/") and not says_private(name)
        cases.append(Case(name, input_, answer, sample, recipe=recipes.get(name), pins=pins))
    unused = (*listing.unused, *_left_over(listing, used))
    return cases, [entry.below("data") for entry in unused]
