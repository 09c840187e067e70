"""The problems and solutions that a command line names."""

import argparse
import os
from pathlib import Path

from roundtable.judging.engine import Engine
from roundtable.judging.time_limit import with_inferred_time_limit
from roundtable.loaders import collection, targets, workspace
from roundtable.loaders.common import COMPARISONS, Given, judged_by
from roundtable.loaders.loose_cases import has_tests
from roundtable.model.problem import Comparison, Problem
from roundtable.support.errors import JudgeError


def with_flags(problem: Problem, args: argparse.Namespace) -> Problem:
    """With whichever of the shared flags the command has and the user gave."""
    given = {key: value for key, value in vars(args).items() if value is not None}
    problem = problem.with_limits(*(given.get(f"{name}_limit") for name in problem.limits._fields))
    if "compare" in given or "tolerance" in given:
        rules = COMPARISONS.get(given.get("compare", ""), Comparison())
        problem = problem.compared_by(
            rules._replace(absolute=args.tolerance, relative=args.tolerance)
        )
    if given.keys() & {"checker", "interactor", "protocol"}:
        own = problem.checking
        stays = own.interactor and not args.interactor
        protocol = args.protocol or (("testlib" if own.testlib else "kattis") if stays else None)
        problem = judged_by(
            problem, args.checker or own.checker, args.interactor or own.interactor, protocol
        )
    return problem


def load(
    path: Path, args: argparse.Namespace, engine: Engine, solution: Path | None = None
) -> Problem:
    """The problem as stored, read with the flags in mind. `with_flags` then applies them."""
    flags = vars(args)
    given = Given(
        solution,
        flags.get("checker"),
        flags.get("interactor"),
        flags.get("validator"),
        flags.get("generator"),
        picks_cases=bool(flags.get("case")),
        ignored=(args.submissions, args.out) if "submissions" in flags else (),
    )
    return targets.load(path, engine.cache.scratch, given)


def open_problem(
    path: Path, args: argparse.Namespace, engine: Engine, solution: Path | None = None
) -> Problem:
    return with_inferred_time_limit(engine, with_flags(load(path, args, engine, solution), args))


def split(names: list[str]) -> tuple[list[str], list[Path]]:
    """Targets and solutions. After the first name, a folder without tests is a solution."""
    solutions = [
        name
        for position, name in enumerate(names)
        if targets.is_program(name) or (position > 0 and targets.is_program_folder(name))
    ]
    return [name for name in names if name not in solutions], list(map(Path, solutions))


def home_of(solution: Path) -> Path | None:
    """The problem or workspace that holds a solution."""
    return targets.enclosing(solution.absolute().parent)


def locate_for(solution: Path) -> list[Path]:
    """With no target named: what we stand in, unless the solution has a home of its own."""
    if here := targets.enclosing():
        return [here]
    home = home_of(solution)
    if home and (home.is_relative_to(Path.cwd()) or not has_tests(Path.cwd())):
        return [home]
    return targets.locate(os.curdir)


def own_solution(target: Path) -> Path | None:
    """The user's file, if the target is a workspace."""
    return workspace.own_file(target) if targets.is_workspace(target) else None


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
