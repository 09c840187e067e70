import argparse
import os
import shutil
from pathlib import Path

from roundtable.authoring.export import export, short_name
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.loaders.targets import ARCHIVE_SUFFIXES
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="PROBLEM")
    add("--for", dest="judge", choices=("kattis", "domjudge"), default="kattis")
    add(
        "-o",
        "--out",
        type=Path,
        metavar="PATH",
        help="a new folder or zip, or a folder to put it in (here)",
    )
    options.add_jobs(parser)
    options.add_compile_limit(parser)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    problem = subjects.open_problem(subjects.locate_or_here(args.name), args, engine)
    target: Path = args.out or Path()
    if target.is_dir():
        target /= short_name(problem) + (".zip" if args.judge == "domjudge" else "")
    if os.path.lexists(target):
        raise JudgeError(f"{target}: already exists")
    draft = engine.cache.scratch() / "package"
    remarks = export(engine, problem, draft, with_scores=args.judge == "kattis")
    if target.suffix in ARCHIVE_SUFFIXES:
        draft = Path(shutil.make_archive(str(draft), "zip", draft))
    files.copy_whole(draft, target)
    if args.json:
        console.json({"path": str(target), "remarks": remarks})
    else:
        console.line("\n".join([*remarks, f"wrote {target}"]))
    return 0
