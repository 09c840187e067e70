"""Adds the inputs that the mutation audit found to a problem's cases."""

import io
from pathlib import Path
from typing import Any

from roundtable.authoring.audit import Survivor
from roundtable.model.problem import Problem, Recipe
from roundtable.support import files, yaml_files
from roundtable.support.errors import JudgeError


def _with_test(text: str, name: str, entry: dict[str, object]) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.comments import CommentedMap, CommentedSeq
    from ruamel.yaml.nodes import MappingNode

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
    line = CommentedMap(entry)
    line.fa.set_flow_style()
    if plan.get("tests") is None:
        plan["tests"] = CommentedMap()
    # At the end, it would follow a comment that belongs to the next key.
    plan["tests"].insert(0, name, line)
    edited = io.StringIO()
    editor.dump(plan, edited)
    return text[:start] + edited.getvalue() + text[end:]


def add_recipe(path: Path, name: str, recipe: Recipe) -> None:
    """Keeps the comments and layout, and leaves the file alone if any other value would change."""
    from ruamel.yaml.error import YAMLError

    seed, size, shape = recipe
    entry: dict[str, object] = {"size": size, **({"shape": shape} if shape else {}), "seed": seed}
    text = yaml_files.read(path)
    wanted: dict[str, Any] = yaml_files.parse(text, path)
    spelled = {key: str(value) for key, value in entry.items()}
    wanted["tests"] = {name: spelled, **(wanted.get("tests") or {})}
    try:
        edited = _with_test(text, name, entry)
        faithful = yaml_files.parse(edited, path) == wanted
    except (YAMLError, ValueError, JudgeError):
        faithful = False
    if not faithful:
        line = ", ".join(f"{key}: {value}" for key, value in entry.items())
        raise JudgeError(f"{path}: add this under tests by hand: {name}: {{{line}}}")
    files.replace(path, edited)


def save_holes(problem: Problem, holes: list[Survivor]) -> list[str]:
    """Adds each input as a case: a file if it is small, else a line of the test plan."""
    taken = {case.name for case in problem.cases}
    free = (
        name for number in range(1, 10_000) if f"secret/{(name := f'hole-{number}')}" not in taken
    )
    saved = []
    for hole in {hole.input or hole.recipe: hole for hole in holes}.values():
        saved.append(name := next(free))
        if hole.input is not None:
            files.create({problem.path / "data" / "secret" / f"{name}.in": hole.input})
        else:
            assert hole.recipe
            add_recipe(problem.path / "problem.yaml", name, hole.recipe)
    return saved
