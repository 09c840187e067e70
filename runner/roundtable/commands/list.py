import argparse
import re

from roundtable.judging.engine import Engine
from roundtable.loaders import collection
from roundtable.practice import progress
from roundtable.reports import listing
from roundtable.reports.console import Console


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
    add("--difficulty", type=_difficulties, default=range(6), metavar="N[-M]")
    add("--solved", dest="states", action="append_const", const=["solved"])
    add("--unsolved", dest="states", action="append_const", const=["new", "tried"])
    add("--index", action="store_true", help="print the page problems/README.md")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    entries = collection.entries()
    if args.index:
        console.verbatim(listing.index_page(entries))
        return 0
    chosen = collection.matching(entries, args.topics + args.topic, args.tag, args.judge)
    known = progress.states()
    wanted = {state for states in args.states or () for state in states}
    states = {
        entry: known.get(entry.name, "new")
        for entry in chosen
        if entry.about.difficulty in args.difficulty
    }
    states = {entry: state for entry, state in states.items() if state in wanted or not wanted}
    if args.json:
        console.json(listing.fields(states))
    else:
        listing.show(console, states)
    return 0
