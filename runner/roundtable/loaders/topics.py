"""problems/topics.yaml: the topics in teaching order, the allowed tags and the tracks."""

from pathlib import Path
from typing import NamedTuple

from msgspec import field

from roundtable.support.schema import Count, Document, Keys, Text, Texts

VERSION = 1
FILE_NAME = "topics.yaml"


class Topic(Keys, frozen=True):
    title: Text
    summary: Text = ""


class Section(Keys, frozen=True):
    title: Text
    problems: Texts


class Track(NamedTuple):
    title: str
    summary: str
    sections: tuple[Section, ...]  # one without a title, if the track is a plain list

    @property
    def problem_names(self) -> list[str]:
        return [name for section in self.sections for name in section.problems]


class Syllabus(NamedTuple):
    path: Path | None  # None for a collection without the file
    topics: dict[str, Topic]
    tags: tuple[str, ...]
    tracks: dict[str, Track]

    def topic(self, name: str) -> Topic:
        return self.topics.get(name, Topic(name))


class _StatedTrack(Keys, frozen=True):
    title: Text
    summary: Text = ""
    problems: Texts | None = None
    sections: list[Section] | None = None


class _TopicsFile(Keys, frozen=True):
    version: Count
    topics: dict[str, Topic] = field(default_factory=dict)
    tags: Texts = ()
    tracks: dict[str, _StatedTrack] = field(default_factory=dict)


def _track(name: str, stated: _StatedTrack, document: Document) -> Track:
    if (stated.problems is None) == (stated.sections is None):
        document.fail(f"tracks: {name}: give either problems or sections")
    sections = stated.sections or [Section("", stated.problems or ())]
    return Track(stated.title, stated.summary, tuple(sections))


def read_syllabus(root: Path) -> Syllabus:
    path = root / FILE_NAME
    if not path.exists():
        return Syllabus(None, {}, (), {})
    document = Document.load(path)
    stated = document.read(_TopicsFile, VERSION)
    tracks = {name: _track(name, track, document) for name, track in stated.tracks.items()}
    return Syllabus(path, stated.topics, stated.tags, tracks)
