import argparse
import signal
import sys
from pathlib import Path

from roundtable.building.program import CompileError
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.judging.programs import read_solution
from roundtable.loaders import targets
from roundtable.model.problem import Problem
from roundtable.model.verdict import Verdict
from roundtable.practice import by_hand
from roundtable.reports.console import Console, outcome
from roundtable.support.errors import JudgeError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="(the workspace's file)")
    add("-i", "--input", metavar="FILE|CASE", help="instead of what you type")
    add("--gdb", action="store_true", help="build without optimisation, and run under gdb")
    add("--play", action="store_true", help="take the solution's side against the interactor")
    options.add_build_profile(parser)
    options.add_compile_limit(parser)
    options.add_language(parser)


def _subject(args: argparse.Namespace, engine: Engine) -> tuple[Problem, Path | None]:
    home = subjects.home_of(args.file) if args.file else targets.enclosing()
    if home is None:
        return subjects.without_cases(), args.file
    problem = subjects.load(home, args, engine, args.file)
    return problem, args.file or subjects.own_solution(home) or problem.programs.solution


def _play(problem: Problem, args: argparse.Namespace, engine: Engine, console: Console) -> int:
    case = by_hand.input_case(engine, problem, args.input) if args.input else None
    console.note("type what a solution would print; Ctrl-D ends it")
    game = by_hand.play(engine, problem, case)
    verdict = Verdict.AC if game.accepted else Verdict.WA
    if args.json:
        console.json({"verdict": verdict, "message": game.message})
    else:
        console.line(outcome(verdict, 4), game.message)
    return int(not game.accepted)


def _ending(status: int) -> str:
    if status < 0:
        return f"killed by {signal.Signals(-status).name} ({signal.strsignal(-status)})"
    return f"exit status {status}" if status else "done"


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    problem, file = _subject(args, engine)
    if args.play:
        return _play(problem, args, engine, console)
    if file is None:
        raise JudgeError("name the file to run, or stand in a workspace")
    case = by_hand.input_case(engine, problem, args.input) if args.input else None
    source = read_solution(engine, problem, file, options.language_of(args, engine))
    settings = options.build_profile(args)
    if args.gdb:
        settings = settings._replace(flags=(*settings.flags, *by_hand.DEBUGGER_FLAGS))
    console.status("compiling")
    try:
        program = engine.builder.build(source, settings)
    except CompileError as error:
        console.note(f"CE  {error}")
        if args.json:
            console.json({"status": None, "message": error.output})
        return 1
    console.clear()
    if args.gdb:
        return int(by_hand.debug(engine, problem, program, case).status != 0)
    if case is None and sys.stdin.isatty():
        console.note("type the input; Ctrl-D ends it")
    ending = by_hand.run(engine, problem, program, case, to_stderr=args.json)
    if args.json:
        console.json({**ending._asdict(), "message": _ending(ending.status)})
    else:
        usage = f"{ending.cpu_ms:.0f} ms, {ending.memory_kib / 1024:.1f} MiB"
        console.note(f"{_ending(ending.status)}: {usage}")
    return 130 if ending.status == -signal.SIGINT else int(ending.status != 0)
