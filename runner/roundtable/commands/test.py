import argparse
import contextlib
import itertools
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge, unjudged
from roundtable.judging.programs import read_solution
from roundtable.judging.running import RunOptions
from roundtable.loaders import targets, workspace
from roundtable.model.problem import Problem
from roundtable.model.results import Result, WholeRun
from roundtable.model.verdict import Verdict
from roundtable.practice import progress
from roundtable.practice.case_filter import select_cases
from roundtable.reports import load_notes, machine, summary, whole_run
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError, explain
from roundtable.support.paths import PROBLEMS, shown

_OTHER_RULES = (
    *("case", "time_limit", "memory_limit", "output_limit", "input_file", "output_file"),
    *options.COMPARISON_FLAGS,
    *options.CHECKER_FLAGS,
)


if TYPE_CHECKING:
    from roundtable.commands.explain import Explainer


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
    add("--no-diagnose", action="store_true", help="do not rerun a failure to find its cause")
    add("--sandbox", action="store_true", help="isolate the program, as grading does")
    add("--junit", type=Path, metavar="FILE", help="also write JUnit XML")
    add("-v", "--verbose", action="store_true", help="list every case, and show all of one")
    add("--remember", action="store_true", help="keep the limits and rules given in the workspace")
    options.add_build_profile(parser)
    add(
        "--any-answer",
        action="store_const",
        const=True,
        help="several answers are right and there is no checker: only show the output",
    )
    options.add_named_files(parser)
    options.add_compile_limit(parser)
    options.add_limits(parser)
    options.add_checking(parser)
    options.add_language(parser)


def _tasks(names: list[str]) -> list[_Task]:
    places, solutions = subjects.split(names)
    if solutions and not places:
        return [_Task(home, file) for file in solutions for home in subjects.locate_for(file)]
    paths = subjects.locate_all(places, with_workspaces=True)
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


class _Judged(NamedTuple):
    result: Result
    explainer: "Explainer | None" = None  # if there is more to say than the result

    def explained(self, args: argparse.Namespace) -> Result:
        wanted = self.explainer and (args.debug or not (args.no_diagnose or args.sandbox))
        cause = self.explainer.cause(self.result) if self.explainer and wanted else ""
        causes = filter(None, (cause, self.result.diagnosis))
        return self.result._replace(diagnosis="\n".join(causes))


def _judge_task(
    task: _Task, problem: Problem, args: argparse.Namespace, engine: Engine, run_options: RunOptions
) -> _Judged:
    file = task.file or problem.programs.solution
    if file is None:
        raise JudgeError(f"{shown(task.target)} has no solution of its own; name a file to judge")
    source = read_solution(engine, problem, file, options.language_of(args, engine))
    source = source._replace(label=_label(task, problem))
    settings = options.build_profile(args)
    if task.file is None or args.sandbox:  # nobody is editing it, or its folder is out of reach
        settings = settings._replace(precompile="opening")
    if args.sandbox:
        settings = settings._replace(sandbox=engine.sandbox([problem.path]))
    result = judge(engine, problem, source, settings, run_options)
    failed = result.verdict != Verdict.AC and (task.file or args.debug)
    if not (failed or args.verbose or problem.unanswered):
        return _Judged(result)
    from roundtable.commands.explain import Explainer

    return _Judged(result, Explainer(engine, problem, source, settings, args))


def _record(problem: Problem, result: Result, args: argparse.Namespace, console: Console) -> None:
    """Only a run of the problem as it was set counts. The verdict matters more than the log."""
    partial = args.samples or args.debug or args.local or not problem.cases
    if partial or any(getattr(args, f) is not None for f in _OTHER_RULES):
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


def _show_unanswered(console: Console, runs: list[WholeRun], args: argparse.Namespace) -> None:
    for run in runs:
        whole_run.show_unanswered(console, run, args.verbose)


def _show_alone(
    judged: _Judged, unanswered: list[WholeRun], args: argparse.Namespace, console: Console
) -> Result:
    """The verdict does not wait for a cause that takes more builds to find."""
    result, explainer = judged
    later = explainer is not None and explainer.is_slow
    result = result if later else judged.explained(args)
    whole = explainer.whole_run(result) if explainer and args.verbose else None
    with contextlib.nullcontext() if args.watch or not args.verbose else console.paged():
        _show_unanswered(console, unanswered, args)
        if result.cases or result.verdict != Verdict.AC:
            summary.show_one(console, result, args.verbose, whole)
    if later:
        summary.show_cause(
            console, judged._replace(result=result._replace(diagnosis="")).explained(args)
        )
    return result


def _run_once(
    tasks: list[_Task], args: argparse.Namespace, engine: Engine, console: Console
) -> int:
    problems = _open_problems(tasks, args, engine)
    load_notes.show(console, problems.values())
    total = sum(len(problems[task].cases) for task in tasks)
    done = itertools.count(1)
    alone = len(tasks) == 1 and not args.json
    run_options = RunOptions(
        engine.share(len(tasks)), on_case=lambda _: console.progress(next(done), total, "cases")
    )

    def attempt(task: _Task) -> _Judged:
        problem = problems[task]
        try:
            judged = _judge_task(task, problem, args, engine, run_options)
            return judged if alone else judged._replace(result=judged.explained(args))
        except JudgeError as error:
            if len(tasks) == 1:
                raise
            return _Judged(unjudged(problem, _label(task, problem), Verdict.JE, str(error)))

    console.status("compiling")
    width = max(len(problems[t].name + _label(t, problems[t])) for t in tasks)
    results, unanswered = [], []
    for judged in engine.map(attempt, tasks):
        runs = judged.explainer.unanswered_runs() if judged.explainer else []
        unanswered.append(runs)
        results.append(_show_alone(judged, runs, args, console) if alone else judged.result)
        if not (alone or args.json):
            _show_unanswered(console, runs, args)
            summary.show_row(console, judged.result, width)
    if args.json:
        fields = list(map(machine.result_fields, results, unanswered))
        console.json({"results": fields, **load_notes.fields(problems.values())})
    elif not alone:
        summary.show_total(console, results)
    for task, result in zip(tasks, results, strict=True):
        if targets.is_workspace(task.target):
            _record(problems[task], result, args, console)
    if args.junit:
        files.replace(args.junit, machine.junit(results))
    verdicts = {result.verdict for result in results}
    verdicts |= {run.result.verdict for runs in unanswered for run in runs}
    return 2 if Verdict.JE in verdicts else int(verdicts != {Verdict.AC})


def _remember(
    tasks: list[_Task], args: argparse.Namespace, engine: Engine, console: Console
) -> None:
    from roundtable.commands.remember import remember

    if len({task.target for task in tasks}) > 1:
        raise JudgeError("--remember is for one workspace; stand in it, or name it")
    home, file = tasks[0]
    keys = remember(home, subjects.open_problem(home, args, engine, file), args)
    console.note(f"{shown(home / workspace.FILE)} now has {' and '.join(keys)}")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.junit:
        files.check_replaceable(args.junit, machine.JUNIT_MARK)
    tasks = _tasks(args.names)
    if args.remember:
        _remember(tasks, args, engine, console)
    if not args.watch:
        return _run_once(tasks, args, engine, console)
    from roundtable.practice.watch import saves

    for _ in saves([path for task in tasks for path in task if path], ignored=args.junit):
        console.restart()
        try:
            _run_once(tasks, args, engine, console)
        except (JudgeError, OSError) as error:
            console.note(f"judge: {explain(error)}")
        engine.cache.end_run()
        console.status("watching for changes; Ctrl-C stops")
    return 0
