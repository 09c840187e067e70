"""Rewrites docs/schemas from the structs that read the files.

Run it in runner/ as `python -m dev.schemas`.
"""

import json
from pathlib import Path
from typing import Any

import msgspec

from roundtable.grading.assignment_file import AssignmentFile
from roundtable.loaders.problem_file import ProblemFile
from roundtable.loaders.shared_keys import Tolerance

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "schemas"
FORMATS: dict[str, type[msgspec.Struct]] = {
    "problem.schema.json": ProblemFile,
    "assignment.schema.json": AssignmentFile,
}
_Schema = dict[str, Any]


def _spellings(schema: _Schema) -> list[_Schema]:
    """Widens a value's schema by what the loaders take besides its plain form."""
    if "anyOf" in schema:
        return [found for option in schema["anyOf"] for found in _spellings(option)]
    match schema.get("type"):
        case "null":
            return []
        case "string" if "enum" not in schema:  # to an editor, `title: 1984` is a number
            return [{"type": ["string", "number", "boolean"]}]
        case "array":
            items = _spellings(schema["items"])
            alone = [] if any("$ref" in item for item in items) else items
            return [{"type": "array", "items": _any_of(items)}, *alone]
        case "object":
            values = _any_of(_spellings(schema["additionalProperties"]))
            return [{"type": "object", "additionalProperties": values}]
    return [{key: value for key, value in schema.items() if key not in ("description", "default")}]


def _any_of(options: list[_Schema]) -> _Schema:
    return options[0] if len(options) == 1 else {"anyOf": options}


def _mapping(struct: _Schema) -> _Schema:
    properties = {}
    for key, schema in struct["properties"].items():
        empty = [] if key in struct["required"] else [{"type": "null"}]
        options = _any_of([*_spellings(schema), *empty])
        properties[key] = {"description": schema["description"], **options}
    return {key: value for key, value in struct.items() if key != "title"} | {
        "properties": properties
    }


def schema_text(struct: type[msgspec.Struct]) -> str:
    _, structs = msgspec.json.schema_components([struct], ref_template="#/$defs/{name}")
    parts = {name: _mapping(part) for name, part in sorted(structs.items())}
    parts[Tolerance.__name__]["minProperties"] = 1  # each key is optional, but one is needed
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | parts.pop(struct.__name__) | {"$defs": parts}, indent=2) + "\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file_name, described in FORMATS.items():
        (FOLDER / file_name).write_text(schema_text(described))
