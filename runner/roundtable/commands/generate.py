import argparse
from pathlib import Path

from roundtable.authoring.generate import Generated, generate
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.loaders import targets
from roundtable.reports.console import Console
from roundtable.support.display import count
from roundtable.support.errors import JudgeError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="PROBLEM")
    parser.add_argument(
        "--force", action="store_true", help="replace pinned cases and secret answers"
    )
    options.add_jobs(parser)
    options.add_include(parser)
    options.add_compile_limit(parser)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    paths = subjects.locate_authored(args.names)

    def work(path: Path) -> Generated:
        if path.is_file():
            raise JudgeError(f"{path}: unpack it first")
        return generate(
            engine, targets.load(path, engine.cache.scratch), args.force, engine.share(len(paths))
        )

    results = []
    for path, made in zip(paths, engine.map(work, paths), strict=True):
        results.append({"problem": path.name, **made._asdict()})
        if not args.json:
            console.line(
                (path.name, "bold"),
                f": {count(made.cases, 'case')}, {count(len(made.changed), 'file')} changed",
            )
    if args.json:
        console.json({"results": results})
    return 0
