import argparse
import os
import sys

from roundtable.commands import subjects
from roundtable.judging.engine import Engine
from roundtable.loaders import collection, targets
from roundtable.loaders.kattis_constants import with_constants
from roundtable.loaders.pages import find_page
from roundtable.model.problem import Problem
from roundtable.reports.console import Console
from roundtable.support.display import number
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="PROBLEM")
    add("--editorial", action="store_true", help="the editorial instead")
    add("--solution", action="store_true", help="the solution instead")
    add("--lang", choices=("en", "ko"), help="Korean where there is one (from your locale)")
    add("--web", action="store_true", help="in a browser, on the collection's site")


def _address(problem: Problem, language: str, args: argparse.Namespace, engine: Engine) -> str:
    from roundtable.reports.site.addresses import EDITORIAL, SOLUTION, problem_page
    from roundtable.reports.site.build import built_site

    folder = problem.path.resolve()
    found = [entry for entry in collection.entries() if entry.path.resolve() == folder]
    if not found:
        elsewhere = f"; see {problem.about.url}" if problem.about.url else ""
        raise JudgeError(f"{problem.name} is not in the collection, so not on its site{elsewhere}")
    site = built_site(engine.cache, engine.notify).folder
    wanted, english = (site / problem_page(found[0], one).file for one in (language, "en"))
    part = f"#{EDITORIAL}" if args.editorial else f"#{SOLUTION}" if args.solution else ""
    return (wanted if wanted.exists() else english).as_uri() + part


def _open_in_browser(address: str, console: Console) -> None:
    import webbrowser

    console.line(address)
    if not webbrowser.open(address):
        console.note("found no browser to open it; set BROWSER")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    problem = targets.load(subjects.locate_or_here(args.name), engine.cache.scratch)
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    language = args.lang or ("ko" if locale.startswith("ko") else "en")
    if args.web:
        address = _address(problem, language, args, engine)
        if args.json:
            console.json({"problem": problem.name, "url": address})
        else:
            _open_in_browser(address, console)
        return 0
    paths = (
        []
        if args.solution and not args.editorial
        else [find_page(problem, args.editorial, language)]
    )
    if args.solution:
        if problem.programs.solution is None:
            raise JudgeError(f"{problem.name} has no solution")
        paths.append(problem.programs.solution)
    constants = dict(problem.package.constants) if problem.package else {}
    texts = {path: with_constants(read_text(path), constants) for path in paths}
    if args.json:
        documents = [{"file": path.name, "text": texts[path]} for path in paths]
        console.json(
            {"problem": problem.name, "limits": problem.limits._asdict(), "documents": documents}
        )
        return 0
    with console.paged():
        for path in paths:
            if sys.stdout.isatty():
                from roundtable.reports import rich_text

                rich_text.document(console, texts[path], path.suffix)
            else:
                console.source(texts[path])
    if not (args.editorial or args.solution or problem.package or "MiB" in texts[paths[0]]):
        console.line(
            (f"\nLimits: {number(problem.limits.time)} s, {problem.limits.memory} MiB", "dim")
        )
    return 0
