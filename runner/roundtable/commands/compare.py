import argparse
import functools
from pathlib import Path

from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_solution
from roundtable.practice.race import ladder, race
from roundtable.reports import plot
from roundtable.reports import race as report
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.errors import JudgeError
from roundtable.support.paths import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="PROBLEM [FILE...]")
    add("--plot", type=Path, metavar="FILE", help="draw a log-log chart: .svg or .png")
    add(
        "--trials",
        type=options.whole_number(1, 1000),
        metavar="N",
        help="inputs of each size (two of each shape)",
    )
    add("--max-size", type=options.whole_number(1), metavar="SIZE")
    add("--shape", action="append", help="only inputs of this shape of the generator")
    add("--brute", action="store_true", help="include brute.cpp")
    add("--seed", type=options.whole_number(0), default=1)
    options.add_limits(parser)
    options.add_include(parser)
    options.add_compile_limit(parser)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.plot:
        plot.check_plottable(args.plot)
        files.check_replaceable(args.plot, plot.MARK)
    places, own = subjects.split(args.names)
    homes = subjects.locate_for(own[0]) if own and not places else subjects.locate_all(places)
    if len(homes) != 1:
        raise JudgeError("name one problem to compare")
    problem = subjects.open_problem(homes[0], args, engine)
    if problem.programs.generator is None or problem.programs.solution is None:
        raise JudgeError(f"{problem.name}: comparing needs solution.cpp and generator.cpp")
    generator = problem.programs.generator._replace(
        shapes=tuple(args.shape or problem.programs.generator.shapes)
    )
    if unknown := sorted(set(generator.shapes) - set(problem.programs.generator.shapes)):
        raise JudgeError(
            f"no shape {unknown[0]}; known: {', '.join(problem.programs.generator.shapes)}"
        )
    own = own or list(filter(None, [subjects.own_solution(homes[0])]))
    paths = {"solution.cpp": problem.programs.solution} | {
        other.name: other.path for other in problem.programs.approaches()
    }
    if problem.programs.brute and (args.brute or len(paths) == 1):
        paths["brute.cpp"] = problem.programs.brute
    paths |= {f"./{shown(path)}" if shown(path) in paths else shown(path): path for path in own}
    console.status("compiling")
    built = engine.map(functools.partial(build_solution, engine, problem), paths.values())
    programs = dict(zip(paths, built, strict=True))
    sizes = ladder(min(args.max_size or generator.max_size, generator.max_size))
    trials = args.trials or max(3, 2 * len(generator.shapes))
    problem = problem._replace(programs=problem.programs._replace(generator=generator))
    runners = race(
        engine,
        problem,
        programs,
        sizes,
        trials,
        args.seed,
        lambda done: console.progress(done, len(sizes), "sizes"),
    )
    if args.json:
        console.json(
            {"problem": problem.name, "programs": [report.fields(runner) for runner in runners]}
        )
    else:
        report.show(console, runners, sizes, trials)
    if args.plot:
        files.replace(args.plot, plot.draw(problem, runners, args.plot.suffix.lower()))
    return int(any(runner.disagrees for runner in runners))
