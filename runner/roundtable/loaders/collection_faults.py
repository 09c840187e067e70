"""Where a collection contradicts itself or its topics.yaml."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from roundtable.loaders.collection import Entry
from roundtable.loaders.topics import FILE_NAME, Syllabus
from roundtable.support.errors import suggest


def _ambiguous_names(entries: Sequence[Entry]) -> Iterator[str]:
    """Folder names, refs and topics are all typed in the same place, so they must all differ."""
    meanings: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        meanings[entry.topic.lower()].add(f"the topic {entry.topic}")
        for word in filter(None, (entry.name, entry.about.ref)):
            meanings[word.lower()].add(entry.label)
    for word, found in meanings.items():
        if len(found) > 1:
            yield f"{word} is the name or ref of {' and '.join(sorted(found))}"


def _topic_faults(entries: Sequence[Entry], syllabus: Syllabus) -> Iterator[str]:
    folders = dict.fromkeys(entry.topic for entry in entries)
    for topic in folders:
        if topic not in syllabus.topics:
            yield f"{topic}: not a topic in {FILE_NAME}{suggest(topic, syllabus.topics)}"
    for topic in syllabus.topics:
        if topic not in folders:
            yield f"{FILE_NAME}: the topic {topic} has no problems"


def _tag_faults(entries: Sequence[Entry], syllabus: Syllabus) -> Iterator[str]:
    for entry in entries:
        for tag in entry.about.tags:
            if tag not in syllabus.tags:
                hint = suggest(tag, syllabus.tags)
                yield f"{entry.label}: the tag {tag} is not in {FILE_NAME}{hint}"


def _track_faults(entries: Sequence[Entry], syllabus: Syllabus) -> Iterator[str]:
    known = [entry.name for entry in entries]
    for name, track in syllabus.tracks.items():
        for problem, times in Counter(track.problem_names).items():
            where = f"{FILE_NAME}: the track {name} names {problem}"
            if problem not in known:
                yield f"{where}, which is not a problem{suggest(problem, known)}"
            elif times > 1:
                yield f"{where} {times} times"


def collection_faults(entries: Sequence[Entry], syllabus: Syllabus) -> list[str]:
    """One line for each. Without topics.yaml, any topic and any tag will do."""
    faults = list(_ambiguous_names(entries))
    if syllabus.path:
        for check in (_topic_faults, _tag_faults, _track_faults):
            faults += check(entries, syllabus)
    return faults
