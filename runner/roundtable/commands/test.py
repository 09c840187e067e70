import argparse
import fnmatch
import itertools
import os
from pathlib import Path
from typing import NamedTuple

from roundtable import files
from roundtable.building.builder import SANITIZED, Flavor
from roundtable.commands import options
from roundtable.engine import Engine
from roundtable.errors import JudgeError, explain, suggest
from roundtable.judging import Plan, judge, unjudged
from roundtable.loaders import targets, workspace
from roundtable.model import Problem, Verdict
from roundtable.paths import PROBLEMS, shown
from roundtable.practice import progress
from roundtable.practice.diagnosis import diagnose
from roundtable.programs import read_solution
from roundtable.reports import machine, summary
from roundtable.reports.console import Console
from roundtable.results import Result
from roundtable.sandbox import open_sandbox


class _Task(NamedTuple):
    target: Path
    file: Path | None  # else the target's own solution


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "names",
        nargs="*",
        metavar="TARGET|FILE",
        help="problems, topics, packages or folders of tests; solutions",
    )
    add("--samples", action="store_true", help="only the samples")
    add("--case", action="append", metavar="NAME", help="only this case; * matches anything")
    add("--watch", action="store_true", help="run again whenever a file is saved")
    add("--debug", action="store_true", help="build with sanitizers and library assertions")
    add("--no-diagnose", action="store_true", help="do not rerun a failure to find its cause")
    add("--sandbox", action="store_true", help="isolate the program, as grading does")
    add("--junit", type=Path, metavar="FILE", help="also write JUnit XML")
    add("-v", "--verbose", action="store_true", help="list every case")
    options.add_compile_limit(parser)
    options.add_limits(parser)
    options.add_checking(parser)
    options.add_language(parser)


def _tasks(names: list[str]) -> list[_Task]:
    programs = [
        name
        for position, name in enumerate(names)
        if targets.is_program(name) or (position > 0 and targets.is_program_folder(name))
    ]
    places = [name for name in names if name not in programs]
    if programs and not places and not targets.enclosing():
        places = [os.curdir]
    given: list[Path | None] = [Path(name) for name in programs]
    return [
        _Task(
            target, file or (workspace.own_file(target) if targets.is_workspace(target) else None)
        )
        for target in options.locate_all(places)
        for file in given or [None]
    ]


def _selected(problem: Problem, args: argparse.Namespace) -> Problem:
    cases = [case for case in problem.cases if case.sample or not args.samples]
    if args.samples and not cases:
        raise JudgeError(f"{problem.name} has no samples")
    chosen: set[str] = set()
    names = [case.name for case in cases]
    for wanted in (pattern.removesuffix(".in") for pattern in args.case or ()):
        matches = (
            [wanted]
            if wanted in names
            else fnmatch.filter(names, wanted) + fnmatch.filter(names, f"*/{wanted}")
        )
        if not matches:
            raise JudgeError(f"{problem.name} has no case {wanted}{suggest(wanted, names)}")
        chosen.update(matches)
    cases = [case for case in cases if not chosen or case.name in chosen]
    return problem if len(cases) == len(problem.cases) else problem.narrowed(cases)


def _judge_task(
    task: _Task, problem: Problem, args: argparse.Namespace, engine: Engine, plan: Plan
) -> Result:
    file = task.file or problem.solution
    if file is None:
        raise JudgeError(f"{shown(task.target)} has no solution of its own; name a file to judge")
    source = read_solution(engine, problem, file, options.language_of(args, engine))
    if task.file is None and file.is_relative_to(problem.path):
        source = source._replace(label=str(file.relative_to(problem.path)))
    flavor = (SANITIZED if args.debug else Flavor())._replace(seconds=args.compile_limit)
    if args.sandbox:
        hidden = [problem.path, PROBLEMS, engine.cache.root]
        flavor = flavor._replace(sandbox=open_sandbox(engine.executor, hidden))
    result = judge(engine, problem, source, flavor, plan)
    if args.debug or (task.file and not args.no_diagnose and not args.sandbox):
        result = diagnose(engine, problem, source, result, args.debug)
    as_set = not (args.samples or args.case or args.debug or args.time_limit or args.memory_limit)
    if as_set and targets.is_workspace(task.target):
        progress.record(problem, result)
    return result


def _run_once(
    tasks: list[_Task], args: argparse.Namespace, engine: Engine, console: Console
) -> int:
    paths = dict.fromkeys(task.target for task in tasks)
    problems = {path: _selected(options.open_problem(path, args, engine), args) for path in paths}
    total = sum(len(problems[task.target].cases) for task in tasks)
    done = itertools.count(1)
    plan = Plan(
        engine.share(len(tasks)), on_case=lambda _: console.progress(next(done), total, "cases")
    )

    def attempt(task: _Task) -> Result:
        problem = problems[task.target]
        try:
            return _judge_task(task, problem, args, engine, plan)
        except JudgeError as error:
            if len(tasks) == 1:
                raise
            return unjudged(problem, shown(task.file) if task.file else "", Verdict.JE, str(error))

    console.status("compiling")
    results = list(engine.map(attempt, tasks))
    if args.json:
        console.json({"results": [machine.result_fields(result) for result in results]})
    elif len(results) == 1:
        summary.show_one(console, results[0], args.verbose)
    else:
        summary.show_many(console, results, args.verbose)
    if args.junit:
        files.replace(args.junit, machine.junit(results))
    verdicts = {result.verdict for result in results}
    return 2 if Verdict.JE in verdicts else int(verdicts != {Verdict.AC})


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.junit:
        files.check_replaceable(args.junit, machine.JUNIT_MARK)
    tasks = _tasks(args.names)
    if not args.watch:
        return _run_once(tasks, args, engine, console)
    from roundtable.practice.watch import saves

    for _ in saves([path for task in tasks for path in task if path], ignored=args.junit):
        console.restart()
        try:
            _run_once(tasks, args, engine, console)
        except (JudgeError, OSError) as error:
            console.note(f"judge: {explain(error)}")
        engine.cache.close()
        console.status("watching for changes; Ctrl-C stops")
    return 0
