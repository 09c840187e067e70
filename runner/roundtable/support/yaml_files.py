"""YAML to and from plain lists, mappings and text."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

import yaml
from yaml.composer import Composer
from yaml.constructor import SafeConstructor

from roundtable.support.errors import JudgeError

_DEEPEST = 20
_MOST_VALUES = 500_000
_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"


def _refuse(problem: str, mark: Any) -> NoReturn:
    raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


class _BoundedComposer(Composer):
    """The composer written in Python: the one in C overflows the stack on deep nesting."""

    peek_event: Any

    def __init__(self) -> None:
        Composer.__init__(self)
        self.depth = self.values = 0
        self.anchor_sizes: dict[str, int] = {}

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        event, before = self.peek_event(), self.values
        anchor = event.anchor
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self.anchor_sizes:
                _refuse(f"put *{anchor} in quotes", event.start_mark)
            self.values += self.anchor_sizes[anchor]
            anchor = None
        elif anchor:  # YAML lets an anchor's name be used again; PyYAML does not
            self.anchors.pop(anchor, None)
            self.anchor_sizes.pop(anchor, None)
        self.values += 1
        if self.values > _MOST_VALUES:
            _refuse(f"too large: over {_MOST_VALUES} values, aliases written out", event.start_mark)
        self.depth += 1
        if self.depth >= _DEEPEST and isinstance(event, yaml.CollectionStartEvent):
            _refuse("too deeply nested", event.start_mark)
        node = Composer.compose_node(self, parent, index)
        self.depth -= 1
        if anchor:
            self.anchor_sizes[anchor] = self.values - before
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = Composer.compose_mapping_node(self, anchor)
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.tag == _NULL:
                _refuse("a key must be plain text", key.start_mark)
            if key.value == "<<":
                key.tag = _MERGE
            elif key.value in seen:
                _refuse(f"the key {key.value} appears twice", key.start_mark)
            seen.add(key.value)
        return node


_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _TextLoader(_BoundedComposer, _SafeLoader):  # type: ignore[misc]
    """Every scalar but null stays text, so `no`, `1.10` and `007` keep their spelling."""

    def __init__(self, text: str) -> None:
        _SafeLoader.__init__(self, text)
        _BoundedComposer.__init__(self)


_TextLoader.yaml_constructors = {_NULL: SafeConstructor.construct_yaml_null}
_TextLoader.yaml_implicit_resolvers = {}
_TextLoader.add_implicit_resolver(_NULL, re.compile(r"(~|null|)\Z"), ["~", "n", ""])


def parse(text: str, path: Path) -> Any:
    try:
        filled = [found for found in yaml.load_all(text, _TextLoader) if found is not None]
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = " (indent with spaces, not tabs)" if error.context and "\t" in text else ""
        raise JudgeError(f"{path}: {line}{error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise JudgeError(f"{path}: {str(error).splitlines()[0]}") from None
    except RecursionError:
        raise JudgeError(f"{path}: its merge keys are too deeply nested") from None
    if len(filled) > 1:
        raise JudgeError(f"{path}: holds several documents; remove the `---` between them")
    return filled[0] if filled else None


def dump(values: Mapping[str, object]) -> str:
    return yaml.safe_dump(dict(values), sort_keys=False, allow_unicode=True)
