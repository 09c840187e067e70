"""Where on the site each file of a checkout is found."""

import functools
import posixpath
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from pygments.lexers import find_lexer_class_for_filename

from roundtable.loaders.collection import Entry
from roundtable.reports.site.sources import LISTED_FOLDERS, Sources

EDITORIAL = "editorial"
SOLUTION = "solution.cpp"
_PLAIN_TEXT = ("", ".in", ".ans")


class Address(NamedTuple):
    file: str
    anchor: str = ""  # of the part of the page; the part's headings have it as a prefix

    def at(self, heading: str) -> "Address":
        return self._replace(anchor="-".join(filter(None, (self.anchor, heading))))

    def seen_from(self, file: str) -> str:
        fragment = f"#{quote(self.anchor)}" if self.anchor else ""
        if file == self.file and fragment:
            return fragment
        return quote(posixpath.relpath(f"/{self.file}", posixpath.dirname(f"/{file}"))) + fragment


def folder_of(entry: Entry) -> str:
    return f"problems/{entry.label}"


def problem_page(entry: Entry, language: str = "en") -> Address:
    return Address(f"{folder_of(entry)}/{'index' if language == 'en' else language}.html")


@functools.cache
def _is_text(suffix: str) -> bool:
    has_lexer = suffix != ".svg" and find_lexer_class_for_filename(f"file{suffix}") is not None
    return has_lexer or suffix in _PLAIN_TEXT


def _of_file(place: str) -> Address:
    stem, suffix = posixpath.splitext(place)
    if place == "README.md":
        return Address("index.html")
    if suffix == ".md":
        return Address(f"{stem}.html")
    return Address(f"{place}.html" if _is_text(suffix) else place)


def _of_problem_file(entry: Entry, name: str) -> Address:
    for language, ending in (("en", ".md"), ("ko", ".ko.md")):
        if name in (f"README{ending}", f"editorial{ending}"):
            return problem_page(entry, language).at("" if "README" in name else EDITORIAL)
    if _is_text(posixpath.splitext(name)[1]):
        return problem_page(entry).at(name)
    return Address(f"{folder_of(entry)}/{name}")


def addresses(sources: Sources, entries: Iterable[Entry]) -> dict[str, Address]:
    """By place. A file that is not text is copied, so its address is its place."""
    problems = {folder_of(entry): entry for entry in entries}
    found = {folder: problem_page(entry) for folder, entry in problems.items()}
    for place in sources:
        folder = "/".join(place.split("/")[:3])
        if entry := problems.get(folder):
            found[place] = _of_problem_file(entry, place.removeprefix(f"{folder}/"))
        elif place.count("/") < 2 or not place.startswith("problems/"):
            found[place] = _of_file(place)
    for folder in {"problems", *map(posixpath.dirname, problems), *LISTED_FOLDERS}:
        found[folder] = found[f"{folder}/README.md"] = Address(f"{folder}/index.html")
    return found
