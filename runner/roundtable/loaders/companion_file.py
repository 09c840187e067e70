"""A problem as Competitive Companion sends it, and as cph stores it."""

import json
from typing import Annotated, Any

from msgspec import Meta, Struct

from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT
from roundtable.support.errors import JudgeError
from roundtable.support.schema import LARGEST_INTEGER, Document, Text
from roundtable.support.text import decode

_MOST_TESTS = 1000


class _Sample(Struct):
    input: Text
    output: Text


class _Batch(Struct, frozen=True):
    size: Annotated[int, Meta(ge=0, le=LARGEST_INTEGER)] = 1


class _Stream(Struct, frozen=True, rename="camel"):
    type: Text = ""  # stdin, stdout, file, or regex for a file of any matching name
    file_name: Text = ""


class SentProblem(Struct, rename="camel"):
    """Both write more keys than these."""

    name: Text
    tests: list[_Sample]
    group: Text = ""
    url: Text = ""
    time_limit: Annotated[float, Meta(ge=0, le=LONGEST_TIME_LIMIT * 1000)] = 0  # milliseconds
    memory_limit: Annotated[float, Meta(ge=0, le=LARGEST_MEMORY_LIMIT)] = 0
    interactive: bool = False
    input: _Stream = _Stream()
    output: _Stream = _Stream()
    batch: _Batch = _Batch()
    custom_checker_path: Text = ""

    def limits(self) -> dict[str, Any]:
        """Those that it states, by our names and in our units."""
        stated = {"time": round(self.time_limit / 1000, 3), "memory": round(self.memory_limit)}
        return {key: value for key, value in stated.items() if value}


def _as_text(value: object, depth: int = 0) -> object:
    """JSON with its scalars as text, which is how a Document holds them."""
    if depth > 8:
        raise ValueError("nested too deeply")
    if isinstance(value, dict):
        return {key: _as_text(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_text(inner, depth + 1) for inner in value]
    return None if value is None else str(value).encode(errors="replace").decode()


def read_problem(raw: bytes, where: str) -> SentProblem:
    try:
        document = Document.of(_as_text(json.loads(decode(raw))), where)
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"{where} is not usable JSON: {error}") from None
    problem = document.read(SentProblem)
    if len(problem.tests) > _MOST_TESTS:
        document.fail(f"more than the limit of {_MOST_TESTS} tests")
    return problem
