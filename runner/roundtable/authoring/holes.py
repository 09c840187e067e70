"""Adds the inputs that the mutation audit found to a problem's cases."""

import fnmatch
from collections.abc import Callable
from pathlib import Path
from typing import Any

from roundtable.authoring.audit import Survivor
from roundtable.loaders.problem_file import VERSION, ProblemFile
from roundtable.model.problem import Problem, Recipe
from roundtable.support import files, yaml_edit
from roundtable.support.schema import Document, read_yaml_text

# Only the author knows whose constraints an input meets, so this group leaves the scores alone.
_SPARE_GROUP: dict[str, object] = {"name": "holes", "points": 0, "cases": "hole-*"}


def with_recipe(path: Path, text: str, name: str, recipe: Recipe) -> str:
    seed, size, shape = recipe
    entry: dict[str, object] = {"size": size, **({"shape": shape} if shape else {}), "seed": seed}

    def change(plan: Any, line: Callable[[dict[str, object]], object]) -> None:
        tests = plan.get("tests")
        if hasattr(tests, "insert"):
            # At the end, it would follow a comment that belongs to the next key.
            tests.insert(0, name, line(entry))
        else:
            plan["tests"] = {name: line(entry), **(tests or {})}

    spelled = ", ".join(f"{key}: {value}" for key, value in entry.items())
    by_hand = f"add this under tests by hand: {name}: {{{spelled}}}"
    return yaml_edit.changed(path, text, change, by_hand)


def _with_spare_group(path: Path, text: str) -> str:
    return yaml_edit.changed(
        path,
        text,
        lambda plan, line: plan["groups"].insert(0, line(_SPARE_GROUP)),
        "no group covers the new cases, and none could be added; nothing was saved",
    )


def save_holes(problem: Problem, holes: list[Survivor]) -> str:
    """Adds each input as a case: a file if it is small, else a line of the test plan.

    Returns a remark for the user.
    """
    taken = {case.name for case in problem.cases}
    free = (
        name for number in range(1, 10_000) if f"secret/{(name := f'hole-{number}')}" not in taken
    )
    named = {
        next(free): hole for hole in {hole.input or hole.recipe: hole for hole in holes}.values()
    }
    path = problem.path / "problem.yaml"
    text = before = read_yaml_text(path)
    inputs = {}
    for name, hole in named.items():
        if hole.input is not None:
            inputs[problem.path / "data" / "secret" / f"{name}.in"] = hole.input
        else:
            assert hole.recipe
            text = with_recipe(path, text, name, hole.recipe)
    remark = f"saved {', '.join(named)} in {problem.name}"
    groups = Document.load(path).read(ProblemFile, VERSION).groups
    covered = {
        name for group in groups for glob in group.cases for name in fnmatch.filter(named, glob)
    }
    if groups and len(covered) < len(named):
        text = _with_spare_group(path, text)
        remark += "; the new group holes is worth 0 points, so move each case to its own group"
    files.create(inputs)
    if text != before:
        files.replace(path, text)
    return remark
