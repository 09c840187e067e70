"""Changes values in a user's YAML file, and nothing else there. It is slow to import."""

import io
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode

from roundtable.support import yaml_files
from roundtable.support.errors import JudgeError

# Gets the file's values, and a function that makes a line of them from a mapping.
Change = Callable[[Any, Callable[[dict[str, object]], object]], None]


def _round_trip(text: str, change: Change) -> str:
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


def changed(path: Path, text: str, change: Change, by_hand: str) -> str:
    """Keeps the comments and layout, and refuses if any other value would change."""
    wanted = json.loads(json.dumps(yaml_files.parse(text, path)))  # with no value shared by alias
    change(wanted, dict)
    spelled = io.StringIO()  # so that the new numbers become text as they will in the file
    try:
        YAML().dump(wanted, spelled)
        edited = _round_trip(text, change)
        faithful = yaml_files.parse(edited, path) == yaml_files.parse(spelled.getvalue(), path)
    except (YAMLError, ValueError, JudgeError):
        faithful = False
    if not faithful:
        raise JudgeError(f"{path}: {by_hand}")
    return edited
