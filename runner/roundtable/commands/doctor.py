import argparse

from roundtable.judging import checkup
from roundtable.judging.engine import Engine
from roundtable.reports.console import Console, outcome


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 1 only if the judge cannot work at all."


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    facts = checkup.facts(engine)
    if args.json:
        console.json({"checks": [fact._asdict() for fact in facts]})
    for fact in () if args.json else facts:
        console.line(outcome("ok" if fact.ok else "missing", 8), f"{fact.name:<11}{fact.detail}")
    return int(not facts[0].ok)
