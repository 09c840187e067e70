import argparse
import re

from roundtable.judging.engine import Engine
from roundtable.loaders import collection
from roundtable.loaders.collection import Entry
from roundtable.loaders.collection_faults import collection_faults
from roundtable.loaders.topics import Syllabus, Track, read_syllabus
from roundtable.practice import progress
from roundtable.reports import index_pages, listing
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError
from roundtable.support.paths import PROBLEMS, shown

_FILTERS = ("topics", "topic", "tag", "judge", "track", "difficulty", "states", "all")


def _difficulties(text: str) -> range:
    found = re.fullmatch(r"([1-5])(?:-([1-5]))?", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text} is not 1 to 5, or a range such as 2-3")
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("topics", nargs="*", metavar="TOPIC")
    add("--topic", action="append", default=[])
    add("--tag", action="append", default=[])
    add("--judge", action="append", default=[])
    add("--track", metavar="NAME", help="a track's problems, in its own order")
    add("--difficulty", type=_difficulties, metavar="N[-M]")
    add("--solved", dest="states", action="append_const", const=["solved"])
    add("--unsolved", dest="states", action="append_const", const=["new", "tried"])
    add("--all", action="store_true", help="every problem, instead of the topics and tracks")
    pages = parser.add_mutually_exclusive_group().add_argument
    pages("--index", action="store_true", help="print the page problems/README.md")
    pages(
        "--write-index",
        action="store_true",
        help="check the collection against topics.yaml, then rewrite its index pages",
    )


def _write_index(entries: list[Entry], syllabus: Syllabus, console: Console) -> list[str]:
    if faults := collection_faults(entries, syllabus):
        raise JudgeError("\n  ".join((f"{shown(PROBLEMS)}: no page was written, because", *faults)))
    pages = index_pages.pages(PROBLEMS, entries, syllabus)
    written = [shown(path) for path in index_pages.write_stale(pages)]
    for note in [f"wrote {path}" for path in written] or ["the index pages are up to date"]:
        console.note(note)
    return written


def _chosen(entries: list[Entry], track: Track | None, args: argparse.Namespace) -> listing.States:
    chosen = collection.matching(entries, args.topics + args.topic, args.tag, args.judge)
    if track:
        chosen = collection.on_track(chosen, track)
    known = progress.states()
    wanted = {state for states in args.states or () for state in states}
    states = {
        entry: known.get(entry.name, "new")
        for entry in chosen
        if args.difficulty is None or entry.about.difficulty in args.difficulty
    }
    return {entry: state for entry, state in states.items() if state in wanted or not wanted}


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    syllabus = read_syllabus(PROBLEMS)
    entries = collection.in_practice_order(collection.entries(), syllabus)
    if args.index:
        console.verbatim(index_pages.front_page(entries, syllabus))
        return 0
    if args.write_index:
        written = _write_index(entries, syllabus, console)
        if args.json:
            console.json({"written": written})
        return 0
    track = None if args.track is None else collection.track_named(args.track, entries, syllabus)
    states = _chosen(entries, track, args)
    if args.json:
        console.json(listing.fields(states, track))
    elif any(getattr(args, name) not in (None, False, []) for name in _FILTERS):
        listing.show_problems(console, states, track)
    else:
        listing.show_overview(console, states, syllabus)
    return 0
