"""Adds the inputs that the mutation audit found to a problem's cases."""

import re

from roundtable.authoring.audit import Survivor
from roundtable.model.problem import Problem
from roundtable.support import files
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text


def save_holes(problem: Problem, holes: list[Survivor]) -> list[str]:
    """Adds each input as a case: a file if it is small, else a line of the test plan."""
    taken = {case.name for case in problem.cases}
    free = (
        name for number in range(1, 10_000) if f"secret/{(name := f'hole-{number}')}" not in taken
    )
    plan_file = problem.path / "problem.yaml"
    saved = []
    for hole in {hole.input or hole.recipe: hole for hole in holes}.values():
        saved.append(name := next(free))
        if hole.input is not None:
            files.create({problem.path / "data" / "secret" / f"{name}.in": hole.input})
            continue
        assert hole.recipe
        seed, size, shape = hole.recipe
        entry = f"{name}: {{size: {size}, {f'shape: {shape}, ' if shape else ''}seed: {seed}}}"
        plan = read_text(plan_file).rstrip() + "\n"
        if block := re.search(r"(?m)^tests:[ \t]*(?:#.*)?\n(?=( +)\S)", plan):
            files.replace(
                plan_file, f"{plan[: block.end()]}{block[1]}{entry}\n{plan[block.end() :]}"
            )
        elif not re.search(r"(?m)^tests:", plan):
            files.replace(plan_file, f"{plan}tests:\n  {entry}\n")
        else:
            raise JudgeError(f"{plan_file}: add this under tests by hand: {entry}")
    return saved
