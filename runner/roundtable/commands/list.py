import argparse
import re

from roundtable.engine import Engine
from roundtable.errors import JudgeError, suggest
from roundtable.loaders import collection
from roundtable.loaders.collection import Entry
from roundtable.practice import progress
from roundtable.reports import index, tables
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


def _matching(entries: list[Entry], args: argparse.Namespace) -> list[Entry]:
    """Several values of one filter widen it."""
    chosen = [entry for entry in entries if entry.about.difficulty in args.difficulty]
    for kind, wanted in (
        ("topic", args.topics + args.topic),
        ("tag", args.tag),
        ("judge", args.judge),
    ):
        values = {
            entry: {
                word.lower().replace(" ", "-")
                for word in {
                    "topic": [entry.topic],
                    "tag": entry.about.tags,
                    "judge": [entry.about.judge],
                }[kind]
            }
            for entry in entries
        }
        known = sorted(set().union(*values.values()))
        words = {word.lower().replace(" ", "-") for word in wanted}
        for word in sorted(words.difference(known)):
            raise JudgeError(
                f"no {kind} {word}{suggest(word, known) or '; known: ' + ', '.join(known)}"
            )
        chosen = [entry for entry in chosen if not words or words & values[entry]]
    return chosen


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    entries = collection.entries()
    if args.index:
        console.verbatim(index.page(entries))
        return 0
    known = progress.states()
    states = {entry: known.get(entry.name, "new") for entry in _matching(entries, args)}
    if args.states:
        states = {
            entry: state
            for entry, state in states.items()
            if any(state in kinds for kinds in args.states)
        }
    open_ones = [entry for state in ("tried", "new") for entry in states if states[entry] == state]
    following = open_ones[0].name if open_ones else None
    if args.json:
        fields = [
            {"name": e.name, "topic": e.topic, **e.about._asdict(), "state": state}
            for e, state in states.items()
        ]
        console.json({"problems": fields, "next": following})
        return 0
    rows = [
        (e.name, e.topic, str(e.about.difficulty), e.about.judge, "" if state == "new" else state)
        for e, state in states.items()
    ]
    tables.table(console, ("problem", "topic", "level", "judge", "state"), rows)
    solved = f"{len(states) - len(open_ones)} of {len(states)} solved"
    console.line(solved, (f"; next: judge start {following}" if following else "", "bold"))
    return 0
