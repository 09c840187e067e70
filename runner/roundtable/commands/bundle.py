import argparse
from pathlib import Path

from roundtable.building.cpp.inline import refresh_templates
from roundtable.building.source import read_source
from roundtable.bundling import clipboard, judges
from roundtable.bundling.bundle import bundle
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.loaders import targets
from roundtable.loaders.pairs import has_tests
from roundtable.model.problem import About, Problem
from roundtable.reports import bundle as report
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help="or a problem, for its solution (the workspace's file)",
    )
    add("--for", dest="judge", metavar="JUDGE", help=f"{', '.join(judges.JUDGES)} (the problem's)")
    add("--problem", metavar="PROBLEM", help="whose samples to run (the one that holds FILE)")
    add(
        "-I",
        dest="search",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="where your headers are",
    )
    add("--copy", action="store_true", help="to the clipboard instead of stdout")
    add(
        "--in-place",
        action="store_true",
        help="paste or refresh the library's templates in FILE itself",
    )
    options.add_language(parser)
    options.add_limits(parser)


def _subject(args: argparse.Namespace, engine: Engine) -> tuple[Path, Problem | None]:
    if args.file and targets.is_program(args.file):
        file = Path(args.file)
        home = targets.locate_one(args.problem) if args.problem else subjects.home_of(file)
        beside = file.absolute().parent / "test"  # where oj keeps the samples
        home = home or (beside if has_tests(beside) else None)
        if home is None or args.in_place:
            return file, None
        return file, subjects.open_problem(home, args, engine)
    home = subjects.locate_or_here(args.file or args.problem)
    problem = subjects.open_problem(home, args, engine)
    own = subjects.own_solution(home) or problem.programs.solution
    if own is None:
        raise JudgeError(f"{home}: has no solution; name a file")
    return own, problem


def _refresh(file: Path, args: argparse.Namespace, console: Console) -> int:
    old = read_text(file)
    new = refresh_templates(old, str(file))
    if new != old:
        files.replace(file, new)
    if args.json:
        console.json({"file": str(file), "changed": new != old})
    console.note(f"{file}: {'templates refreshed' if new != old else 'up to date'}")
    return 0


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    for folder in args.search:
        if not folder.is_dir():
            raise JudgeError(f"-I {folder}: no such folder")
    file, problem = _subject(args, engine)
    if args.in_place:
        return _refresh(file, args, console)
    about = problem.about if problem else About()
    online = judges.named(args.judge) if args.judge else judges.of_problem(about.judge, about.url)
    source = read_source(file, engine.languages, options.language_of(args, engine))
    if len(source.files) > 1:
        raise JudgeError(f"{file}: a program of several source files cannot be bundled")
    made = bundle(engine, source, online, problem, [folder.absolute() for folder in args.search])
    where = online.submit_url(about.url) if online.host else about.url
    if args.json:
        console.json(report.fields(made, online, where))
    if made.fault:
        report.show_fault(console, made, source.label)
        return 1
    if args.copy:
        console.note(clipboard.copy(made.text))
    elif not args.json:
        console.source(made.text)
    report.show_next_step(console, made, online, where)
    return 0
