import argparse
import itertools
from pathlib import Path

from roundtable.commands import options
from roundtable.grading.similarity.matcher import compare
from roundtable.grading.similarity.reading import read_programs, read_starter
from roundtable.judging.engine import Engine
from roundtable.reports import side_by_side, similar_pairs
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError

_MOST_ON_THE_PAGE = 100


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="each file, folder or zip in it is a program")
    add(
        "--starter",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="code that everyone was given; also a file or zip",
    )
    add(
        "--top",
        type=options.whole_number(0, 10**9),
        default=50,
        metavar="N",
        help="pairs to list (50); 0 for all",
    )
    add("--html", type=Path, metavar="FILE", help="show the closest pairs side by side")
    options.add_jobs(parser)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.html:
        files.check_replaceable(args.html, side_by_side.MARK)
    starter = read_starter(engine, args.starter)
    if args.starter and not starter.files:
        raise JudgeError(f"{args.starter[0]}: no source file in a known language")
    ignored = {path.resolve() for path in (*args.starter, args.html) if path}
    programs, skipped = read_programs(engine, args.folder, ignored)
    for name, reason in skipped:
        console.note(f"{name}: not compared: {reason}")
    if not programs:
        raise JudgeError(f"{args.folder}: no programs here")
    if len(programs) == 1:
        console.note(f"{programs[0].name} is the only program; give a folder with an entry each")
    detailed = _MOST_ON_THE_PAGE if args.html else 0
    comparison = compare(
        engine,
        programs,
        starter,
        args.top,
        detailed,
        lambda done: console.progress(done, len(programs), "programs"),
    )
    if args.html:
        pairs = [pair for pair in itertools.islice(comparison.pairs(), detailed) if pair.score]
        section = side_by_side.Section("", comparison, pairs, skipped)
        files.replace(args.html, b"".join(side_by_side.page(args.folder.resolve().name, [section])))
    if args.json:
        similar_pairs.show_json(console, comparison, skipped)
    else:
        similar_pairs.show(console, comparison)
    return 0
