"""Decides what the site holds, and makes its pages."""

import itertools
import posixpath
from collections.abc import Iterable, Iterator, Sequence

from roundtable.loaders import collection
from roundtable.loaders.topics import read_syllabus
from roundtable.reports.site import highlighting, listings
from roundtable.reports.site.addresses import SOLUTION, Address, addresses, folder_of, problem_page
from roundtable.reports.site.documents import Document, joined
from roundtable.reports.site.page import Page, Section, filled
from roundtable.reports.site.problem_pages import ProblemPages
from roundtable.reports.site.sources import LISTED_FOLDERS, Sources, path_of
from roundtable.support.paths import PROBLEMS
from roundtable.support.text import read_text

_PROBLEM_DOCUMENTS = ("README.md", "README.ko.md", "editorial.md", "editorial.ko.md")


def _menu(pages: Iterable[Page]) -> list[tuple[str, str]]:
    return [(page.title, page.file) for page in pages]


class Contents:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._syllabus = read_syllabus(PROBLEMS)
        self._entries = collection.in_practice_order(collection.entries(), self._syllabus)
        self._addresses = addresses(sources, self._entries)
        self._manual = [
            place
            for place in sources
            if place.endswith(".md") and not place.startswith("problems/")
        ]
        of_problems = itertools.product(map(folder_of, self._entries), _PROBLEM_DOCUMENTS)
        self._documents = {
            place: Document(place, read_text(sources[place]))
            for place in (*self._manual, *map("/".join, of_problems))
            if place in sources
        }
        self._links = {
            place: list(dict.fromkeys(document.linked_places()))
            for place, document in self._documents.items()
        }
        listed = (place for place in sources if posixpath.dirname(place) in LISTED_FOLDERS)
        solutions = (f"{folder_of(entry)}/{SOLUTION}" for entry in self._entries)
        wanted = {*itertools.chain(*self._links.values()), *listed, *solutions}
        self._shown = sorted(wanted & sources.keys() & self._addresses.keys() - {*self._documents})

    def copies(self) -> list[str]:
        """The places of the figures and other files that are published as they are."""
        return [place for place in self._shown if self._addresses[place] == Address(place)]

    def dead_links(self) -> list[tuple[str, str]]:
        """The places of a problem's document, and of what it links to."""
        return [
            (place, target)
            for place, targets in self._links.items()
            for target in targets
            if place.startswith("problems/")
            and target not in self._addresses
            and not path_of(target).exists()
        ]

    def pages(self) -> Iterator[Page]:
        manual = {place: self._manual_page(place) for place in self._manual}
        home = manual.pop("README.md")
        everything = listings.of_everything(self._entries, self._syllabus)
        tracks = list(listings.of_tracks(self._entries, self._syllabus))
        topics = list(listings.of_topics(self._entries, self._syllabus))
        folders = [self._folder_page(folder) for folder in LISTED_FOLDERS]
        # The README ends with a table of the manual's pages.
        readme = read_text(self._sources["README.md"])
        in_order = [manual[place] for place in sorted(manual, key=readme.rfind)]
        home.menus = {
            "Problems": _menu([everything, *tracks]),
            "Topics": _menu(topics),
            "Manual": _menu(in_order),
            "Files": _menu(folders),
        }
        yield from (home, everything, *tracks, *topics, *in_order, *folders)
        yield from self._problem_pages()
        for place in self._shown:
            if self._addresses[place] == Address(f"{place}.html"):
                code = highlighting.as_file(read_text(self._sources[place]), place)
                yield Page(f"{place}.html", posixpath.basename(place), str(code))

    def _problem_pages(self) -> Iterator[Page]:
        by_name = {entry.name: entry for entry in self._entries}
        maker = ProblemPages(self._syllabus, by_name, self._addresses, self._documents)
        on_page: dict[str, list[str]] = {}
        for place in self._shown:
            on_page.setdefault(self._addresses[place].file, []).append(place)
        for entry in self._entries:
            places: Sequence[str] = on_page.get(problem_page(entry).file, ())
            texts = {self._addresses[one].anchor: read_text(self._sources[one]) for one in places}
            yield from maker.of(entry, texts)

    def _manual_page(self, place: str) -> Page:
        address = self._addresses[place]
        title, blocks = self._documents[place].render(address, self._addresses)
        starts = [at for at, block in enumerate(blocks) if block.tag == "h2"] + [len(blocks)]
        sections = [
            Section(blocks[start].anchor, blocks[start].text, str(joined(blocks[start + 1 : end])))
            for start, end in itertools.pairwise(starts)
        ]
        return Page(address.file, title, str(joined(blocks[: starts[0]])), sections)

    def _folder_page(self, folder: str) -> Page:
        file = self._addresses[folder].file
        links = {
            posixpath.basename(place): self._addresses[place].seen_from(file)
            for place in self._shown
            if posixpath.dirname(place) == folder
        }
        return Page(file, LISTED_FOLDERS[folder], filled("folder.html", links=links))
