"""The problems and solutions that a command line names."""

import argparse
import os
from pathlib import Path

from roundtable.commands.options import CHECKER_FLAGS, COMPARISON_FLAGS
from roundtable.judging.engine import Engine
from roundtable.loaders import collection, cph, targets, workspace
from roundtable.loaders.checking import judged_by, with_comparison
from roundtable.loaders.common import Given
from roundtable.loaders.loose_cases import has_tests
from roundtable.model.problem import NamedFiles, Problem, equal_shares
from roundtable.support.errors import JudgeError
from roundtable.support.paths import ROOT


def with_flags(problem: Problem, args: argparse.Namespace) -> Problem:
    """With whichever of the shared flags the command has and the user gave."""
    given = {key: value for key, value in vars(args).items() if value is not None}
    problem = problem.with_limits(*(given.get(f"{name}_limit") for name in problem.limits._fields))
    if given.keys() & COMPARISON_FLAGS:
        problem = with_comparison(problem, *map(given.get, COMPARISON_FLAGS))
    if given.keys() & CHECKER_FLAGS:
        own = problem.checking
        checker, interactor = given.get("checker"), given.get("interactor")
        keeps_a_program = not interactor and (own.interactor or not checker)
        protocol = given.get("protocol") or (own.protocol if keeps_a_program else None)
        checker, interactor = checker or own.checker, interactor or own.interactor
        problem = judged_by(problem, checker, interactor, protocol, given.get("full_points"))
    if given.keys() & {"input_file", "output_file"}:
        own_files = problem.checking.files
        files = NamedFiles(args.input_file or own_files.input, args.output_file or own_files.output)
        problem = problem._replace(checking=problem.checking._replace(files=files))
    has_judge = problem.checking.checker or problem.checking.interactor
    if has_judge and given.keys() & COMPARISON_FLAGS:
        idle = f"{problem.name}: its checker or interactor decides, not --compare or a tolerance"
        problem = problem._replace(warnings=(*problem.warnings, idle))
    return problem.only_shown() if given.get("any_answer") else problem


def load(
    path: Path,
    args: argparse.Namespace,
    engine: Engine,
    solution: Path | None = None,
    has_model: bool = False,
) -> Problem:
    """The problem as stored, read with the flags in mind. `with_flags` then applies them."""
    flags = vars(args)
    given = Given(
        solution,
        flags.get("checker"),
        flags.get("interactor"),
        flags.get("validator"),
        flags.get("generator"),
        has_model=has_model,
        picks_cases=bool(flags.get("case")),
        ignored=(args.submissions, args.out) if "submissions" in flags else (),
    )
    problem = targets.load(path, engine.cache.scratch, given)
    if problem.rules.unit_tests is None:
        return problem
    from roundtable.grading.unit_tests import with_unit_cases

    return with_unit_cases(problem)


def ready(problem: Problem, args: argparse.Namespace, engine: Engine) -> Problem:
    """With the flags applied, and with what a package leaves to be made or measured."""
    problem = with_flags(problem, args)
    if problem.package is None:
        return problem
    from roundtable.judging.missing_tests import with_missing_tests
    from roundtable.judging.time_limit import with_inferred_time_limit

    return with_inferred_time_limit(engine, with_missing_tests(engine, problem))


def open_problem(
    path: Path, args: argparse.Namespace, engine: Engine, solution: Path | None = None
) -> Problem:
    return ready(load(path, args, engine, solution), args, engine)


def without_cases() -> Problem:
    """For a file that belongs to no problem."""
    return Problem(Path.cwd().name, Path.cwd(), (), equal_shares(()))


def split(names: list[str]) -> tuple[list[str], list[Path]]:
    """Targets and solutions. After the first name, a folder without tests is a solution."""
    solutions = [
        name
        for position, name in enumerate(names)
        if targets.is_program(name) or (position > 0 and targets.is_program_folder(name))
    ]
    return [name for name in names if name not in solutions], list(map(Path, solutions))


def home_of(solution: Path) -> Path | None:
    """The problem or workspace that holds a solution, or else cph's file for it."""
    return targets.enclosing(solution.absolute().parent) or cph.file_for(solution)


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


def locate_all(names: list[str], with_workspaces: bool = False) -> list[Path]:
    """With no names: what we stand in, or the workspaces below, else the whole collection."""
    if names:
        return list(dict.fromkeys(path for name in names for path in targets.locate(name)))
    if here := targets.enclosing():
        return [here]
    contest = sorted(path.parent for path in Path.cwd().glob(f"*/{workspace.FILE}"))
    return contest if with_workspaces and contest and Path.cwd() != ROOT else collection.folders()


def locate_authored(names: list[str]) -> list[Path]:
    paths = locate_all(names)
    for path in paths:
        described = any((path / name).is_file() for name in ("problem.yaml", targets.POLYGON_FILE))
        if path.is_dir() and not described:
            raise JudgeError(f"{path}: not a problem folder or package; it has no problem.yaml")
    return paths


def locate_or_here(name: str | None) -> Path:
    if name:
        return targets.locate_one(name)
    if here := targets.enclosing():
        return here
    raise JudgeError("name a problem, or stand in a workspace; `judge list` shows them")
