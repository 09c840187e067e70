"""The metadata of many problems at once. Parsing hundreds of YAML files takes half a second."""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path

from roundtable.model.problem import About
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from roundtable.support.files import digest
from roundtable.support.paths import cache_folder
from roundtable.support.text import stated_encoding

VERSION = 1
_FILE_NAME = "about.json"


def _parsed(files: Sequence[Path]) -> list[About]:
    from roundtable.loaders.problem_file import read_about

    return [read_about(file) for file in files]


def _cached(files: Sequence[Path]) -> list[About]:
    key = digest(
        "about", VERSION, About._fields, stated_encoding(), [file.read_bytes() for file in files]
    )

    def make(folder: Path) -> None:
        (folder / _FILE_NAME).write_text(json.dumps(_parsed(files)))

    with contextlib.closing(Cache(cache_folder())) as cache:
        rows = json.loads((cache.obtain(key, make) / _FILE_NAME).read_bytes())
    return [about._replace(tags=tuple(about.tags)) for about in map(About._make, rows)]


def read_abouts(files: Sequence[Path]) -> list[About]:
    """Of each problem.yaml, in order."""
    try:
        return _cached(files)
    except (OSError, JudgeError):
        # A cache that cannot be written only costs time. A faulty file fails again here.
        return _parsed(files)
