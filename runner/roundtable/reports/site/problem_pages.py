"""A problem's page: the statement, and folded below it all that would spoil it."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from roundtable.loaders.collection import Entry
from roundtable.loaders.topics import Syllabus
from roundtable.reports.site import highlighting
from roundtable.reports.site.addresses import EDITORIAL, SOLUTION, Address, folder_of, problem_page
from roundtable.reports.site.documents import Block, Document, Rendered, joined
from roundtable.reports.site.page import Page, filled

_KOREAN = {
    "Difficulty": "난이도",
    "Solve it": "직접 풀기",
    "Hint": "힌트",
    "Technique and tags": "기법과 태그",
    "Editorial": "풀이",
    "Solution": "정답 코드",
    "Other programs and files": "그 밖의 프로그램과 파일",
    "Next": "다음 문제",
}


class ProblemPages(NamedTuple):
    syllabus: Syllabus
    entries: Mapping[str, Entry]  # by name
    addresses: Mapping[str, Address]
    documents: Mapping[str, Document]

    def of(self, entry: Entry, texts: Mapping[str, str]) -> Iterator[Page]:
        """`texts` holds the folder's files to show, by their names in it."""
        code = {name: highlighting.as_file(text, name) for name, text in texts.items()}
        korean = (f"{folder_of(entry)}/{stem}.ko.md" for stem in ("README", "editorial"))
        languages = ["en", "ko"] if any(place in self.documents for place in korean) else ["en"]
        for language in languages:
            yield self._page(entry, language, languages, code)

    def _rendered(self, entry: Entry, stem: str, language: str, address: Address) -> Rendered:
        """In English where there is no translation."""
        english = problem_page(entry).file
        addresses = self.addresses
        if address.file != english:  # each language's page has the programs
            addresses = {
                place: found._replace(file=address.file) if _is_part(found, english) else found
                for place, found in addresses.items()
            }
        for name in (f"{stem}.{language}.md", f"{stem}.md"):
            if document := self.documents.get(f"{folder_of(entry)}/{name}"):
                return document.render(address, addresses)
        return Rendered("", [])

    def _next_on_tracks(self, entry: Entry) -> Iterator[tuple[str, Entry]]:
        for track in self.syllabus.tracks.values():
            if following := dict(itertools.pairwise(track.problem_names)).get(entry.name):
                yield track.title, self.entries[following]

    def _page(
        self, entry: Entry, language: str, languages: Sequence[str], code: Mapping[str, Markup]
    ) -> Page:
        address = problem_page(entry, language)
        statement = self._rendered(entry, "README", language, address)
        editorial = self._rendered(entry, "editorial", language, address.at(EDITORIAL)).blocks
        hints = list(itertools.takewhile(_is_hint, editorial))
        words = _KOREAN if language == "ko" else {}

        def page_of(other: Entry, language: str = "en") -> str:
            return problem_page(other, language).seen_from(address.file)

        shared = {"say": lambda english: words.get(english, english), "page_of": page_of}
        html = filled(
            "problem.html",
            entry=entry,
            topic=self.syllabus.topic(entry.topic).title,
            other_languages=[other for other in languages if other != language],
            statement=joined(statement.blocks),
            hints=[hint.html for hint in hints],
            editorial=joined(editorial[len(hints) :]),
            **shared,
        )
        programs = filled(
            "programs.html",
            solution=code.get(SOLUTION),
            others={name: html for name, html in code.items() if name != SOLUTION},
            following=list(self._next_on_tracks(entry)),
            **shared,
        )
        title = statement.title or entry.about.title
        return Page(address.file, title, html, unsearched=programs, language=language)


def _is_part(address: Address, file: str) -> bool:
    return address.file == file and bool(address.anchor)


def _is_hint(block: Block) -> bool:
    return block.opens_in_bold and re.match(r"Hint|힌트", block.text) is not None
