import argparse
from pathlib import Path

from roundtable import files
from roundtable.building.source import read_source
from roundtable.bundling import clipboard, judges
from roundtable.bundling.bundle import bundle
from roundtable.bundling.inline import refresh_templates
from roundtable.commands import options
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.loaders import targets, workspace
from roundtable.model import Problem
from roundtable.reports.console import Console
from roundtable.reports.failure import failure_lines, plain
from roundtable.results import first_failure
from roundtable.text import count, read_text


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
        home = (
            targets.locate_one(args.problem)
            if args.problem
            else targets.enclosing(file.absolute().parent)
        )
        if (
            home is None
            and (file.parent / "test").is_dir()
            and targets.has_tests(file.parent / "test")
        ):
            home = file.absolute().parent / "test"
        return file, options.open_problem(
            home, args, engine
        ) if home and not args.in_place else None
    home = options.locate_or_here(args.file or args.problem)
    problem = options.open_problem(home, args, engine)
    own = workspace.own_file(home) if targets.is_workspace(home) else problem.solution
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
    url = problem.about.url if problem else ""
    online = (
        judges.named(args.judge)
        if args.judge
        else judges.of_problem(problem.about.judge if problem else "", url)
    )
    source = read_source(file, engine.languages, options.language_of(args, engine))
    if len(source.files) > 1:
        raise JudgeError(f"{file}: a program of several source files cannot be bundled")
    made = bundle(engine, source, online, problem, [folder.absolute() for folder in args.search])
    where = online.submit_url(url) if online.host else url
    size = len(made.text.encode())
    if args.json:
        fields = {"judge": online.name, "source": made.text, "bytes": size, "submit_url": where}
        console.json(
            fields
            | {
                "ok": not made.fault,
                "message": made.fault,
                "samples": len(made.samples.cases) if made.samples else 0,
            }
        )
    if made.fault:
        console.note(f"judge: not bundled: {source.label}: {made.fault}")
        failure = made.samples and first_failure(made.samples.cases)
        if failure:
            console.note(f"{failure.name}: {failure.message}\n{plain(failure_lines(failure))}")
        elif made.samples:
            console.note(made.samples.message)
        return 1
    if args.copy:
        console.note(clipboard.copy(made.text))
    elif not args.json:
        console.source(made.text)
    ran = (
        f"passes {count(len(made.samples.cases), 'sample')}"
        if made.samples
        else "no samples to run"
    )
    console.note(
        f"{size:,} bytes, compiles alone{f' for {online.name}' if online.host else ''}, {ran}"
    )
    if where:
        console.note(
            f"submit it at {where}"
            + (" (BOJ has closed; this is an archive link)" if online.name == "BOJ" else "")
        )
    return 0
