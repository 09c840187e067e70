"""Keeps the result of a slow function in the cache, as JSON."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from roundtable.support.paths import cache_folder

_FILE_NAME = "value.json"


def remembered(key: str, compute: Callable[[], object]) -> Any:
    """Tuples may come back as lists."""

    def make(folder: Path) -> None:
        (folder / _FILE_NAME).write_text(json.dumps(compute()))

    try:
        with contextlib.closing(Cache(cache_folder())) as cache:
            return json.loads((cache.obtain(key, make) / _FILE_NAME).read_bytes())
    except (OSError, JudgeError):
        # A cache that cannot be written only costs time. A fault of `compute` shows again here.
        return compute()
