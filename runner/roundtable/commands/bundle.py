import argparse
from collections.abc import Iterator
from pathlib import Path

from roundtable.building.source import read_source
from roundtable.bundling import clipboard, judges, pasted_templates
from roundtable.bundling.bundle import bundle
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.loaders import collection, targets
from roundtable.loaders.loose_cases import has_tests
from roundtable.model.problem import About, Problem
from roundtable.reports import bundle as report
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError
from roundtable.support.paths import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="FILE",
        help="or a problem, for its solution (the workspace's file)",
    )
    add("--for", dest="judge", metavar="JUDGE", help=f"{', '.join(judges.JUDGES)} (the problem's)")
    add("--problem", metavar="PROBLEM", help="whose samples to run (the one that holds FILE)")
    add("--copy", action="store_true", help="to the clipboard instead of stdout")
    add(
        "--in-place",
        action="store_true",
        help="paste or refresh the library's templates in each FILE, problem or topic itself",
    )
    add("--all", action="store_true", help="with --in-place: the whole collection")
    add("--force", action="store_true", help="give the file even if a check fails")
    options.add_include(parser)
    options.add_language(parser)
    options.add_limits(parser)
    options.add_compile_limit(parser)


def _solution_of(home: Path, problem: Problem) -> Path:
    own = subjects.own_solution(home) or problem.programs.solution
    if own is None:
        raise JudgeError(f"{home}: has no solution; name a file")
    return own


def _subject(
    name: str | None, args: argparse.Namespace, engine: Engine
) -> tuple[Path, Problem | None]:
    if name and targets.is_program(name):
        file = Path(name)
        home = targets.locate_one(args.problem) if args.problem else subjects.home_of(file)
        beside = file.absolute().parent / "test"  # where oj keeps the samples
        home = home or (beside if has_tests(beside) else None)
        return file, subjects.open_problem(home, args, engine, file) if home else None
    home = subjects.locate_or_here(name or args.problem)
    problem = subjects.open_problem(home, args, engine)
    return _solution_of(home, problem), problem


def _to_refresh(args: argparse.Namespace, engine: Engine) -> list[Path]:
    def programs_of(homes: list[Path]) -> Iterator[Path]:
        for home in homes:
            yield _solution_of(home, targets.load(home, engine.cache.scratch))
            if (home / "problem.yaml").is_file():
                yield from pasted_templates.holding_copies(home)

    if args.all and args.files:
        raise JudgeError("give --all or name what to refresh, not both")
    found: list[Path] = []
    for name in args.files:
        found += [Path(name)] if targets.is_program(name) else programs_of(targets.locate(name))
    if not args.files:
        homes = collection.folders() if args.all else [subjects.locate_or_here(args.problem)]
        found += programs_of(homes)
    return list(dict.fromkeys(found))


def _refresh(programs: list[Path], args: argparse.Namespace, console: Console) -> int:
    refreshed = [shown(path) for path in pasted_templates.refresh(programs)]
    if args.json:
        first = str(programs[0]) if programs else None
        console.json({"file": first, "changed": bool(refreshed), "refreshed": refreshed})
    for name in refreshed:
        console.note(f"{name}: templates refreshed")
    if len(programs) != 1:
        console.note(f"{len(programs) - len(refreshed)} of {len(programs)} files were up to date")
    elif not refreshed:
        console.note(f"{shown(programs[0])}: up to date")
    return 0


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.in_place:
        return _refresh(_to_refresh(args, engine), args, console)
    if args.all or len(args.files) > 1:
        raise JudgeError("a bundle is made of one file; only --in-place takes several, or --all")
    file, problem = _subject(next(iter(args.files), None), args, engine)
    about = problem.about if problem else About()
    online = judges.named(args.judge) if args.judge else judges.of_problem(about.judge, about.url)
    source = read_source(file, engine.languages, options.language_of(args, engine))
    if len(source.files) > 1:
        raise JudgeError(f"{file}: a program of several source files cannot be bundled")
    made = bundle(engine, source, online, problem)
    where = online.submit_url(about.url) if online.host else about.url
    if args.json:
        console.json(report.fields(made, online, where))
    for remark in made.remarks:
        console.note(remark)
    if made.fault:
        report.show_fault(console, made, source.label, args.force)
        if not args.force:
            return 1
    if args.copy:
        console.note(clipboard.copy(made.text))
    elif not args.json:
        console.source(made.text)
    report.show_next_step(console, made, online, where)
    return 0
