"""The pages that list problems: all of them, each topic's and each track's."""

from collections.abc import Iterator, Mapping, Sequence

from roundtable.loaders import collection
from roundtable.loaders.collection import Entry
from roundtable.loaders.topics import Syllabus
from roundtable.reports.site.addresses import problem_page
from roundtable.reports.site.page import Page, filled

ALL_PROBLEMS = "problems/index.html"


def _listing(
    file: str, title: str, summary: str, parts: Mapping[str, Sequence[Entry]], syllabus: Syllabus
) -> Page:
    entries = [entry for members in parts.values() for entry in members]
    table = filled(
        "listing.html",
        parts=parts,
        topics={
            name: syllabus.topic(name).title for name in collection.by_topic(entries, syllabus)
        },
        tags=sorted({tag for entry in entries for tag in entry.about.tags}),
        difficulties=sorted({entry.about.difficulty for entry in entries}),
        total=len(entries),
        page_of=lambda entry: problem_page(entry).seen_from(file),
    )
    return Page(file, title, filled("summary.html", summary=summary), unsearched=table)


def of_everything(entries: Sequence[Entry], syllabus: Syllabus) -> Page:
    summary = "By difficulty, from 1 (a warm-up) to 5 (hard), and then in teaching order."
    return _listing(ALL_PROBLEMS, "All problems", summary, {"": entries}, syllabus)


def of_topics(entries: Sequence[Entry], syllabus: Syllabus) -> Iterator[Page]:
    for name, members in collection.by_topic(entries, syllabus).items():
        topic = syllabus.topic(name)
        file = f"problems/{name}/index.html"
        yield _listing(file, topic.title, topic.summary, {"": members}, syllabus)


def of_tracks(entries: Sequence[Entry], syllabus: Syllabus) -> Iterator[Page]:
    by_name = {entry.name: entry for entry in entries}
    for name in syllabus.tracks:
        track = collection.track_named(name, entries, syllabus)
        parts: dict[str, list[Entry]] = {}
        for section in track.sections:
            parts.setdefault(section.title, []).extend(map(by_name.__getitem__, section.problems))
        yield _listing(f"tracks/{name}.html", track.title, track.summary, parts, syllabus)
