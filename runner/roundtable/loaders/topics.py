"""problems/topics.yaml: the topics in teaching order, the allowed tags and the tracks."""

from pathlib import Path
from typing import NamedTuple

from roundtable.support.schema import Fields

VERSION = 1
FILE_NAME = "topics.yaml"


class Topic(NamedTuple):
    title: str
    summary: str = ""


class Section(NamedTuple):
    title: str
    problems: tuple[str, ...]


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


def _topic(fields: Fields) -> Topic:
    fields.only(Topic._fields).require("title")
    return Topic(fields.text("title"), fields.text("summary"))


def _section(fields: Fields) -> Section:
    fields.only(Section._fields).require(*Section._fields)
    return Section(fields.text("title"), fields.texts("problems"))


def _track(fields: Fields) -> Track:
    fields.only((*Track._fields, "problems")).require("title")
    if ("problems" in fields) == ("sections" in fields):
        fields.fail("give either problems or sections")
    sections = tuple(map(_section, fields.sections("sections")))
    plain = (Section("", fields.texts("problems")),)
    return Track(fields.text("title"), fields.text("summary"), sections or plain)


def read_syllabus(root: Path) -> Syllabus:
    path = root / FILE_NAME
    if not path.exists():
        return Syllabus(None, {}, (), {})
    fields = Fields.load(path).version(VERSION)
    fields.only(("version", "topics", "tags", "tracks")).require("version")
    topics, tracks = fields.section("topics"), fields.section("tracks")
    return Syllabus(
        path,
        {name: _topic(topics.section(name)) for name in topics.values},
        fields.texts("tags"),
        {name: _track(tracks.section(name)) for name in tracks.values},
    )
