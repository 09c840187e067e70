import argparse
import os
from pathlib import Path

from roundtable.authoring.scaffold import make_problem
from roundtable.judging.engine import Engine
from roundtable.reports.console import Console
from roundtable.support.paths import PROBLEMS, ROOT, shown


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="FOLDER", help="in the root of a checkout, TOPIC/NAME goes under problems/"
    )
    parser.add_argument("--title", help="(from the folder's name)")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    given = Path(args.path)
    in_collection = Path.cwd() == ROOT and len(given.parts) == 2 and not given.parent.exists()
    folder = Path(os.path.abspath(PROBLEMS / given if in_collection else given))
    make_problem(folder, args.title)
    if args.json:
        console.json({"path": str(folder)})
    else:
        console.line(f"made {shown(folder)}: a small finished problem to turn into yours")
        console.line("after editing, run `judge generate --force` and `judge verify` there")
    return 0
