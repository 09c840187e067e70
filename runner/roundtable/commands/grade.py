import argparse
import contextlib
from pathlib import Path

from roundtable.building.program import BuildSettings
from roundtable.commands import gradebook_options, options
from roundtable.commands.assignments import open_assignment
from roundtable.grading.assignment import Assignment
from roundtable.grading.intake import adjustment_sheet
from roundtable.grading.intake.class_lists import ClassLists, class_of, read_lists
from roundtable.grading.intake.download import read_download
from roundtable.grading.intake.layouts import LAYOUTS
from roundtable.grading.marking.grader import Grader
from roundtable.grading.marking.output_folder import OutputFolder
from roundtable.grading.marking.store import open_store
from roundtable.grading.marking.workers import LocalWorkers, Workers, isolated
from roundtable.judging.engine import Engine
from roundtable.reports import load_notes
from roundtable.reports.classroom import outputs, overview
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError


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
    gradebook_options.add_to(parser)
    add(
        "--layout",
        choices=(*LAYOUTS, "single"),
        help="(recognised); single: it is all one student's",
    )
    add("--lang", choices=("en", "ko"), help="of the feedback (the assignment's, or English)")
    add("--no-diagnose", action="store_true", help="skip the builds that find a failure's cause")
    add("--fresh", action="store_true", help="judge everything again")
    add("--no-sandbox", action="store_true", help="run the submissions with all your rights")
    add(
        "--second-user",
        action="store_true",
        help="as root in a container without Landlock: isolate by file modes, one case at a time",
    )
    add("--scheduler", metavar="ADDRESS", help="grade on a Dask cluster")
    options.add_compile_limit(parser)
    options.add_limits(parser)
    options.add_checking(parser)


def _workers(
    args: argparse.Namespace, engine: Engine, assignment: Assignment, settings: BuildSettings
) -> contextlib.AbstractContextManager[Workers]:
    problems = [task.problem for task in assignment.tasks]
    hidden = [args.submissions, args.out, *assignment.own_files()]
    if args.second_user and (args.scheduler or args.no_sandbox):
        raise JudgeError("--second-user goes with neither --scheduler nor --no-sandbox")
    if args.scheduler:
        try:
            from roundtable.grading.marking.cluster import connect
        except ImportError:
            raise JudgeError(
                '--scheduler needs Dask; in the checkout: pip install ".[cluster]"'
            ) from None
        return connect(args.scheduler, engine, problems, settings, not args.no_sandbox)
    if args.second_user:
        engine.jobs = 1  # side by side, one program could pass a secret input to another
        settings = settings._replace(sandbox=engine.second_user(hidden))
    elif not args.no_sandbox:
        settings = isolated(engine, settings, hidden)
    return contextlib.nullcontext(LocalWorkers(engine, problems, settings))


def _class_files(args: argparse.Namespace, lists: ClassLists) -> set[Path]:
    """They change from run to run, and are no checker's data even if they lie beside it."""
    sheets = args.roster, args.worksheet, args.groups, lists.adjustments and lists.adjustments.path
    return {path.resolve() for path in (args.submissions, args.out, *sheets) if path}


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    assignment = open_assignment(args, engine)
    assignment = assignment._replace(feedback_language=args.lang or assignment.feedback_language)
    problems = [task.problem for task in assignment.tasks]
    load_notes.show(console, problems)
    lists = read_lists(gradebook_options.list_options(args), assignment)
    class_files = _class_files(args, lists)
    ignored = class_files | {path.resolve() for path in assignment.own_files()}
    download = read_download(
        args.submissions, args.layout, assignment, engine.languages, engine.cache.scratch, ignored
    )
    students = class_of(download, lists, assignment)
    settings = BuildSettings(seconds=args.compile_limit)
    with _workers(args, engine, assignment, settings) as workers, open_store(args.out) as store:
        if lists.adjustments:
            adjustment_sheet.remember(lists.adjustments, args.out)
        if args.fresh:
            store.forget_results()
        grader = Grader(
            engine,
            assignment,
            download.layout,
            store,
            workers,
            settings,
            not args.no_sandbox,
            class_files,
        )
        effort = grader.judge(
            students, lambda done: console.progress(done, len(students), "students")
        )
        if not args.no_diagnose:
            grader.diagnose(
                students, lambda done: console.progress(done, len(students), "looked into")
            )
        console.status("writing the reports")
        out = OutputFolder(args.out, store)
        rows, review, alike = outputs.write_all(
            engine,
            out,
            assignment,
            lambda: grader.marks(students),
            lists,
            download.layout,
            args.overwrite,
        )
    for note in (
        *download.notes,
        *(lists.adjustments.notes if lists.adjustments else ()),
        *(f"your edited file was kept as {path}" for path in out.set_aside),
    ):
        console.note(note)
    if any(path.name.startswith("grades.") for path in out.set_aside):
        console.note("marks by hand belong in --adjustments, which every run applies")
    if args.json:
        fields = overview.fields(assignment, rows, review, alike, effort, download.layout)
        console.json(fields | load_notes.fields(problems))
    else:
        overview.show(console, assignment, rows, review, alike, effort, args.out)
    return 0
