import argparse
import itertools
from pathlib import Path
from typing import NamedTuple

from roundtable.building.program import SANITIZED, BuildSettings
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge, unjudged
from roundtable.judging.programs import read_solution
from roundtable.judging.running import RunOptions
from roundtable.loaders import targets
from roundtable.model.problem import Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict
from roundtable.practice import progress
from roundtable.practice.case_filter import select_cases
from roundtable.reports import load_notes, machine, summary
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError, explain
from roundtable.support.paths import PROBLEMS, shown

_OTHER_RULES = (
    *("case", "time_limit", "memory_limit", "output_limit"),
    *("compare", "tolerance", "checker", "interactor", "protocol"),
)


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
    places, solutions = subjects.split(names)
    if solutions and not places:
        return [_Task(home, file) for file in solutions for home in subjects.locate_for(file)]
    paths = subjects.locate_all(places)
    if not paths:
        raise JudgeError(f"{PROBLEMS}: no problems here")
    if solutions:
        return [_Task(target, file) for target in paths for file in solutions]
    return [_Task(target, subjects.own_solution(target)) for target in paths]


def _label(task: _Task, problem: Problem) -> str:
    file = task.file or problem.programs.solution
    if file is None:
        return ""
    inside = task.file is None and file.is_relative_to(problem.path)
    return str(file.relative_to(problem.path)) if inside else shown(file)


def _judge_task(
    task: _Task, problem: Problem, args: argparse.Namespace, engine: Engine, run_options: RunOptions
) -> Result:
    file = task.file or problem.programs.solution
    if file is None:
        raise JudgeError(f"{shown(task.target)} has no solution of its own; name a file to judge")
    source = read_solution(engine, problem, file, options.language_of(args, engine))
    source = source._replace(label=_label(task, problem))
    settings = (SANITIZED if args.debug else BuildSettings())._replace(seconds=args.compile_limit)
    if args.sandbox:
        settings = settings._replace(sandbox=engine.sandbox([problem.path]))
    result = judge(engine, problem, source, settings, run_options)
    wanted = args.debug or (task.file and not args.no_diagnose and not args.sandbox)
    if wanted and result.verdict != Verdict.AC:
        from roundtable.judging.diagnosis import diagnose

        result = diagnose(engine, problem, source, result, args.debug)
    return result


def _record(problem: Problem, result: Result, args: argparse.Namespace, console: Console) -> None:
    """Only a run of the problem as it was set counts. The verdict matters more than the log."""
    if args.samples or args.debug or any(getattr(args, f) is not None for f in _OTHER_RULES):
        return
    try:
        progress.record(problem, result)
    except OSError as error:
        console.note(f"judge: progress was not recorded in {progress.log_file()}: {error.strerror}")


def _open_problems(
    tasks: list[_Task], args: argparse.Namespace, engine: Engine
) -> dict[_Task, Problem]:
    """Bare tests are read for each solution, whose name may choose among them."""
    problems: dict[_Task, Problem] = {}
    shared: dict[Path, Problem] = {}
    for task in tasks:
        problem = shared.get(task.target) or subjects.open_problem(
            task.target, args, engine, task.file
        )
        if targets.is_problem(problem.path):
            shared[task.target] = problem
        problems[task] = select_cases(problem, args.samples, args.case or ())
    return problems


def _run_once(
    tasks: list[_Task], args: argparse.Namespace, engine: Engine, console: Console
) -> int:
    problems = _open_problems(tasks, args, engine)
    load_notes.show(console, problems.values())
    total = sum(len(problems[task].cases) for task in tasks)
    done = itertools.count(1)
    run_options = RunOptions(
        engine.share(len(tasks)), on_case=lambda _: console.progress(next(done), total, "cases")
    )

    def attempt(task: _Task) -> Result:
        problem = problems[task]
        try:
            return _judge_task(task, problem, args, engine, run_options)
        except JudgeError as error:
            if len(tasks) == 1:
                raise
            return unjudged(problem, _label(task, problem), Verdict.JE, str(error))

    console.status("compiling")
    width = max(len(problems[t].name + _label(t, problems[t])) for t in tasks)
    results = []
    for result in engine.map(attempt, tasks):
        results.append(result)
        if len(tasks) > 1 and not args.json:
            summary.show_row(console, result, width)
    if args.json:
        fields = [machine.result_fields(result) for result in results]
        console.json({"results": fields, **load_notes.fields(problems.values())})
    elif len(results) == 1:
        summary.show_one(console, results[0], args.verbose)
    else:
        summary.show_total(console, results)
    for task, result in zip(tasks, results, strict=True):
        if targets.is_workspace(task.target):
            _record(problems[task], result, args, console)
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
