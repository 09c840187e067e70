import argparse
import operator
from functools import partial
from pathlib import Path

from roundtable.building.program import BuildSettings, CompileError
from roundtable.commands import options, subjects
from roundtable.judging.diagnosis import diagnose_counterexample
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_solution, build_tool, read_solution
from roundtable.loaders import targets, workspace
from roundtable.loaders.problem_tools import find_program
from roundtable.model.problem import Generator, Problem
from roundtable.practice.stress import Search, stress
from roundtable.practice.workspace_setup import add_test
from roundtable.reports import stress as report
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError
from roundtable.support.paths import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="PROBLEM FILE", help="in a workspace, neither is needed")
    add("--brute", type=Path, metavar="FILE", help="the program that gives the right answers")
    add("--generator", type=Path, metavar="FILE", help="called as `generator SEED SIZE`")
    add(
        "--validator",
        type=Path,
        metavar="FILE",
        help="exits with 0 or 42 on legal input; allows shrinking",
    )
    add("--seed", type=options.whole_number(0), default=1)
    add(
        "-n",
        "--iterations",
        type=options.whole_number(1, 10**7),
        default=2000,
        metavar="N",
        help="(2000)",
    )
    add("--seconds", type=options.SECONDS, help="stop looking after about this long")
    add(
        "--max-size",
        type=options.whole_number(1),
        metavar="SIZE",
        help="(the problem's largest, or 100)",
    )
    add("--no-save", action="store_true", help="do not add the input to the workspace's tests")
    options.add_build_profile(parser)
    options.add_limits(parser)
    options.add_compile_limit(parser)
    options.add_checking(parser)
    options.add_language(parser)


def _subject(args: argparse.Namespace, engine: Engine) -> tuple[Problem, Path, Path | None]:
    """The problem, the user's file, and the workspace if there is one."""
    places, files = subjects.split(args.names)
    homes = [targets.locate_one(name) for name in places]
    if len(files) > 1 or len(places) > 1:
        raise JudgeError("give one problem and one file")
    around = subjects.home_of(files[0]) if files else targets.enclosing()
    home = homes[0] if homes else around
    own = next(
        (folder for folder in (home, around) if folder and targets.is_workspace(folder)), None
    )
    if not files and not own:
        raise JudgeError("name the file to stress")
    if home:
        problem = subjects.open_problem(home, args, engine, files[0] if files else None)
    else:
        problem = subjects.with_flags(subjects.without_cases(), args)
    file = files[0] if files else workspace.own_file(own or Path())
    same = own and (own == home or subjects.load(own, args, engine).path == problem.path)
    return problem, file, own if same else None


def _pick_up_tools(args: argparse.Namespace, file: Path) -> None:
    """Those beside the user's file stand in for flags. A problem's folder has its own."""
    folder = file.absolute().parent
    if file.is_dir() or (subjects.home_of(file) or folder).joinpath("problem.yaml").exists():
        return
    for role in ("brute", "generator", "validator"):
        if getattr(args, role) is None:
            setattr(args, role, find_program(folder, role, other_than=file))


def _with_own_tools(problem: Problem, args: argparse.Namespace) -> Problem:
    programs = problem.programs
    if args.generator:
        size = args.max_size or Generator._field_defaults["max_size"]
        programs = programs._replace(
            generator=Generator(args.generator, small_size=size, max_size=size)
        )
    if args.validator:
        programs = programs._replace(validators=(args.validator,))
    elif problem.package:
        programs = programs._replace(validators=())  # a package's validators may need arguments
    problem = problem._replace(programs=programs)
    if problem.programs.generator is None:
        raise JudgeError(
            "name a problem of the collection, or give --generator and --brute; "
            "generator.* and brute.* beside your file need no flag"
        )
    return problem


def _reference(problem: Problem, file: Path, brute: Path | None) -> Path | None:
    reference = brute or problem.programs.solution
    if reference is None or reference.resolve() != file.resolve():
        return reference
    if problem.programs.brute is None and not problem.checking.interactor:
        raise JudgeError(f"{file} cannot be its own reference; give --brute")
    return problem.programs.brute


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    problem, file, own = _subject(args, engine)
    # Outside its workspace, the files around may be for some other problem.
    if own or problem.programs.generator is None:
        _pick_up_tools(args, file)
    problem = _with_own_tools(problem, args)
    assert problem.programs.generator
    source = read_solution(engine, problem, file, options.language_of(args, engine))
    static, profile = BuildSettings(static=True), options.build_profile(args)
    builds = [
        partial(engine.builder.build, source, profile._replace(static=not args.debug)),
        partial(build_tool, engine, problem.programs.generator.path, static=True),
    ]
    if reference := _reference(problem, file, args.brute):
        builds.append(partial(build_solution, engine, problem, reference, static))
    console.status("compiling")
    try:
        program, _, *references = engine.map(operator.call, builds)
    except CompileError as error:
        if error.label != source.label:
            raise
        report.show_compile_error(console, error, args.json)
        return 1
    largest = min(
        args.max_size or problem.programs.generator.max_size, problem.programs.generator.max_size
    )
    search = Search(args.seed, args.iterations, args.seconds, largest)
    outcome = stress(engine, problem, program, next(iter(references), None), search, console.status)
    saved = cause = ""
    found, slowest = outcome.counterexample, outcome.slowest
    if found and not outcome.interrupted:
        cause = diagnose_counterexample(engine, problem, source, profile, found)
    if own and not args.no_save and found:
        saved = shown(add_test(own / "tests", "stress", found.input, found.expected))
    elif own and not args.no_save and slowest:
        saved = shown(add_test(own / "tests", "slowest", slowest.input, None))
    (report.show_json if args.json else report.show)(console, outcome, args.seed, saved, cause)
    if outcome.interrupted:
        raise KeyboardInterrupt
    return int(found is not None)
