"""Adds the inputs that the mutation audit found to a problem's cases."""

import fnmatch
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from roundtable.authoring.audit import Survivor
from roundtable.loaders.problem_file import VERSION, ProblemFile
from roundtable.model.problem import Problem, Recipe
from roundtable.support import files, yaml_files
from roundtable.support.errors import JudgeError
from roundtable.support.schema import Document, read_yaml_text

# Only the author knows whose constraints an input meets, so this group leaves the scores alone.
_SPARE_GROUP: dict[str, object] = {"name": "holes", "points": 0, "cases": "hole-*"}

# Gets the file's values, and a function that makes a line of them from a mapping.
_Change = Callable[[Any, Callable[[dict[str, object]], object]], None]


def _edited(text: str, change: _Change) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap, CommentedSeq
    from ruamel.yaml.nodes import MappingNode

    def one_line(entry: dict[str, object]) -> CommentedMap:
        line = CommentedMap(entry)
        line.fa.set_flow_style()
        return line

    # The round trip loses what stands outside the document's `---` lines, so that is left out.
    root = next(node for node in YAML().compose_all(text) if isinstance(node, MappingNode))
    start, end = root.start_mark.index, root.end_mark.index
    editor = YAML()
    editor.preserve_quotes, editor.width = True, len(text) + 1000
    plan = editor.load(text[start:end])
    blocks = [
        value
        for value in plan.values()
        if isinstance(value, CommentedMap | CommentedSeq) and not value.fa.flow_style()
    ]
    keys_at = next((block.lc.col for block in blocks if isinstance(block, CommentedMap)), 2)
    dashes_at = next((block.lc.col for block in blocks if isinstance(block, CommentedSeq)), 2)
    editor.indent(mapping=keys_at, sequence=dashes_at + 2, offset=dashes_at)
    change(plan, one_line)
    edited = io.StringIO()
    editor.dump(plan, edited)
    return text[:start] + edited.getvalue() + text[end:]


def _changed(path: Path, text: str, change: _Change, by_hand: str) -> str:
    """Keeps the comments and layout, and refuses if any other value would change."""
    from ruamel.yaml.error import YAMLError

    wanted = yaml_files.parse(text, path)
    change(wanted, lambda entry: {key: str(value) for key, value in entry.items()})
    try:
        edited = _edited(text, change)
        faithful = yaml_files.parse(edited, path) == wanted
    except (YAMLError, ValueError, JudgeError):
        faithful = False
    if not faithful:
        raise JudgeError(f"{path}: {by_hand}")
    return edited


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
    return _changed(path, text, change, f"add this under tests by hand: {name}: {{{spelled}}}")


def _with_spare_group(path: Path, text: str) -> str:
    return _changed(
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
