"""Flags that several commands share, and the problem that results from them."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path

from roundtable.building.builder import COMPILE_SECONDS
from roundtable.building.table import Language
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.loaders import collection, targets
from roundtable.loaders.common import COMPARISONS, PROTOCOLS, speaks_testlib
from roundtable.model import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Comparison, Problem


def _ranged(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            noun = "whole number" if kind is int else "number"
            raise argparse.ArgumentTypeError(f"{text} is not a {noun} from {low} to {high}")
        return value

    return parse


def whole_number(low: int, high: int = 2**63 - 1) -> Callable[[str], float]:
    return _ranged(int, low, high)


SECONDS = _ranged(float, 0.001, LONGEST_TIME_LIMIT)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=whole_number(1, 1024), metavar="N", help="cores to use (all)"
    )


def add_limits(parser: argparse.ArgumentParser) -> None:
    add_jobs(parser)
    parser.add_argument("--time-limit", type=SECONDS, metavar="SECONDS", help="CPU time a case")
    parser.add_argument("--memory-limit", type=whole_number(1, LARGEST_MEMORY_LIMIT), metavar="MIB")
    parser.add_argument("--output-limit", type=whole_number(1, LARGEST_MEMORY_LIMIT), metavar="MIB")


def add_compile_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--compile-limit", type=SECONDS, default=COMPILE_SECONDS, metavar="SECONDS")


def add_checking(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--compare", choices=COMPARISONS, help="how to compare output (tokens)")
    parser.add_argument(
        "--tolerance",
        type=_ranged(float, 0, 10**9),
        metavar="E",
        help="absolute or relative error allowed in numbers",
    )
    parser.add_argument(
        "--checker", type=Path, metavar="FILE", help="a program that judges the output"
    )
    parser.add_argument("--interactor", type=Path, metavar="FILE", help="a program to talk to")
    parser.add_argument(
        "--protocol", choices=PROTOCOLS, help="how either is called (from its includes)"
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="NAME", help="instead of going by the extension")


def language_of(args: argparse.Namespace, engine: Engine) -> Language | None:
    return engine.languages.named(args.language) if args.language else None


def adjusted(problem: Problem, args: argparse.Namespace) -> Problem:
    """With whichever of the shared flags the command has and the user gave."""
    given = {key: value for key, value in vars(args).items() if value is not None}
    limits = {
        name: given[f"{name}_limit"] for name in problem.limits._fields if f"{name}_limit" in given
    }
    problem = problem._replace(limits=problem.limits._replace(**limits))
    if problem.timing and "time" in limits:
        problem = problem._replace(timing=problem.timing._replace(inferred=False))
    if "compare" in given or "tolerance" in given:
        rules = COMPARISONS.get(given.get("compare", ""), Comparison())
        problem = problem.compared_by(
            rules._replace(absolute=args.tolerance, relative=args.tolerance)
        )
    if given.keys() & {"checker", "interactor"}:
        problem = problem._replace(checker=args.checker, interactor=args.interactor)
    if given.keys() & {"checker", "interactor", "protocol"}:
        problem = problem._replace(
            testlib=speaks_testlib(problem.interactor or problem.checker, args.protocol)
        )
    return problem


def settled(problem: Problem, engine: Engine) -> Problem:
    """With its time limit, if that has to be inferred."""
    if problem.timing is None:
        return problem
    from roundtable.timing import with_time_limit

    return with_time_limit(engine, problem)


def open_problem(path: Path, args: argparse.Namespace, engine: Engine) -> Problem:
    return settled(adjusted(targets.load(path, engine.cache.scratch), args), engine)


def locate_all(names: list[str]) -> list[Path]:
    """With no names: the problem or workspace that we stand in, else the whole collection."""
    if names:
        return list(dict.fromkeys(path for name in names for path in targets.locate(name)))
    return [here] if (here := targets.enclosing()) else collection.folders()


def locate_authored(names: list[str]) -> list[Path]:
    paths = locate_all(names)
    for path in paths:
        if path.is_dir() and not (path / "problem.yaml").is_file():
            raise JudgeError(f"{path}: not a problem folder or package; it has no problem.yaml")
    return paths


def locate_or_here(name: str | None) -> Path:
    if name:
        return targets.locate_one(name)
    if here := targets.enclosing():
        return here
    raise JudgeError("name a problem, or stand in a workspace; `judge list` shows them")


def add_starter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--template", type=Path, metavar="FILE", help="your own starter file")
    add_language(parser)


def starter_language(args: argparse.Namespace, engine: Engine) -> Language:
    by_template = engine.languages.of_file(args.template.name) if args.template else None
    return language_of(args, engine) or by_template or engine.languages.named("cpp")
