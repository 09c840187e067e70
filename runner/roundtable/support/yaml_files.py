"""YAML to and from plain lists, mappings and text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

_DEEPEST = 20
_MOST_VALUES = 500_000


def _parse(text: str) -> object:
    """Every scalar stays text, so `no`, `1.10` and `007` keep their spelling; null is None."""
    events = yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    documents: list[object] = []
    stack: list[tuple[list[Any], Any]] = [(documents, None)]
    anchors: dict[str, object] = {}
    for seen, event in enumerate(events):
        value: object
        where = f"line {event.start_mark.line + 1 if event.start_mark else 1}"
        if len(stack) > _DEEPEST or seen > _MOST_VALUES:
            raise ValueError(f"{where}: too large or too deeply nested")
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(([], event))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            items, event = stack.pop()
            value = _mapping(items) if isinstance(event, yaml.MappingStartEvent) else items
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise ValueError(f"{where}: put *{event.anchor} in quotes")
            value = anchors[event.anchor]
        else:
            continue
        if event.anchor:
            anchors[event.anchor] = value
        stack[-1][0].append(value)
    filled = [document for document in documents if document is not None]
    if len(filled) > 1:
        raise ValueError("holds several documents; remove the `---` between them")
    return filled[0] if filled else None


def _mapping(items: list[Any]) -> dict[str, object]:
    merged: dict[str, object] = {}
    own: dict[str, object] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise ValueError("a key must be plain text")
        if key in own:
            raise ValueError(f"the key {key} appears twice")
        if key == "<<" and isinstance(value, dict):
            merged |= value
        else:
            own[key] = value
    return merged | own


def load(path: Path) -> object:
    text = read_text(path).replace("\xa0", " ")
    try:
        return _parse(text)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = " (indent with spaces, not tabs)" if "\t" in text else ""
        raise JudgeError(f"{path}: {line}{error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise JudgeError(f"{path}: {str(error).splitlines()[0]}") from None


def dump(values: Mapping[str, object]) -> str:
    return yaml.safe_dump(dict(values), sort_keys=False, allow_unicode=True)
