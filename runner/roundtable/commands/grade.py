import argparse
import contextlib
from pathlib import Path

from roundtable import pinned
from roundtable.building.program import Flavor
from roundtable.commands import options, subjects
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.grading.assignment import Assignment, load_assignment
from roundtable.grading.download import read_download
from roundtable.grading.folder import OutputFolder
from roundtable.grading.grader import Grader
from roundtable.grading.layouts import LAYOUTS
from roundtable.grading.roster import enrol, read_roster
from roundtable.grading.store import open_store
from roundtable.grading.workers import LocalWorkers, Workers, isolated
from roundtable.grading.worksheet import read_worksheet
from roundtable.loaders import targets
from roundtable.reports import class_files, class_summary
from roundtable.reports.console import Console


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", metavar="ASSIGNMENT", help="a problem, or a YAML file that lists several")
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a folder or zip")
    add(
        "-o",
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="give the same one again to resume",
    )
    add("--roster", type=Path, metavar="CSV", help="the class list")
    add("--worksheet", type=Path, metavar="CSV", help="Moodle's grading worksheet, to be filled in")
    add(
        "--layout",
        choices=(*LAYOUTS, "single"),
        help="(recognised); single: it is all one student's",
    )
    add("--no-sandbox", action="store_true", help="run the submissions with all your rights")
    add("--scheduler", metavar="ADDRESS", help="grade on a Dask cluster")
    options.add_compile_limit(parser)
    options.add_limits(parser)
    options.add_checking(parser)


def _assignment(args: argparse.Namespace, engine: Engine) -> Assignment:
    assignment = load_assignment(
        args.assignment, lambda path: targets.load(path, engine.cache.scratch)
    )
    problems = (
        subjects.settled(subjects.adjusted(task.problem, args), engine) for task in assignment.tasks
    )
    tasks = (
        task._replace(problem=pinned.all_on_disk(engine, problem))
        for task, problem in zip(assignment.tasks, problems, strict=True)
    )
    return assignment._replace(tasks=tuple(tasks))


def _workers(
    args: argparse.Namespace, engine: Engine, assignment: Assignment, flavor: Flavor
) -> contextlib.AbstractContextManager[Workers]:
    problems = [task.problem for task in assignment.tasks]
    if args.scheduler:
        try:
            from roundtable.grading.cluster import connect
        except ImportError:
            raise JudgeError(
                '--scheduler needs Dask; in the checkout: pip install ".[cluster]"'
            ) from None
        return connect(args.scheduler, engine, problems, flavor, not args.no_sandbox)
    if not args.no_sandbox:
        flavor = isolated(
            engine, flavor, [args.submissions, args.out, *(problem.path for problem in problems)]
        )
    return contextlib.nullcontext(LocalWorkers(engine, problems, flavor))


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    worksheet = read_worksheet(args.worksheet) if args.worksheet else None
    roster = read_roster(args.roster) if args.roster else None
    assignment = _assignment(args, engine)
    teachers = (
        args.out,
        args.roster,
        args.worksheet,
        *(task.problem.path for task in assignment.tasks),
    )
    ignored = {path.resolve() for path in teachers if path}
    download = read_download(
        args.submissions, args.layout, assignment, engine.languages, engine.cache.scratch, ignored
    )
    students = download.students
    for listing in filter(None, (worksheet and worksheet.roster(), roster)):
        students = enrol(students, listing)
    flavor = Flavor(seconds=args.compile_limit)
    with _workers(args, engine, assignment, flavor) as workers, open_store(args.out) as store:
        grader = Grader(engine, assignment, download.layout, store, flavor, not args.no_sandbox)
        effort = grader.judge(
            students, workers, lambda done: console.progress(done, len(students), "students")
        )
        console.status("writing the reports")
        out = OutputFolder(args.out, store)
        headings = roster.headings if roster else ()
        rows = class_files.write_all(
            out,
            assignment,
            lambda: grader.marks(students),
            headings,
            worksheet,
            download.layout == "single",
        )
    for note in (
        *download.notes,
        *(f"your edited file was kept as {path}" for path in out.set_aside),
    ):
        console.note(note)
    if args.json:
        console.json(class_summary.fields(assignment, rows, effort, download.layout))
    else:
        class_summary.show(console, assignment, rows, effort, args.out)
    return 0
