"""The hashes that each output file has had from us. They are kept beside the files."""

import contextlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from roundtable.support import files
from roundtable.support.errors import JudgeError

FILE = ".written.jsonl"
_VERSION = 1


def _is_inside(name: str) -> bool:
    return not Path(name).is_absolute() and ".." not in Path(name).parts


def remove_unedited(folder: Path, hashes: Mapping[str, set[str]]) -> None:
    """Each of these files that is as we wrote it, and the folders that this leaves empty."""
    for name, ours in hashes.items():
        path = folder / name
        if path.is_file() and files.sha256(path) in ours:
            path.unlink()
            with contextlib.suppress(OSError):
                os.removedirs(path.parent)


class WrittenLog:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE

    def read(self) -> dict[str, set[str]]:
        """A damaged line only makes its file look edited, so that it is kept."""
        found: dict[str, set[str]] = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with contextlib.suppress(ValueError):
                match json.loads(line):
                    case {"version": int(version)} if version > _VERSION:
                        raise JudgeError(f"{self._path}: written by a newer Roundtable")
                    case {"path": str(path), "sha256": str(sha256)} if _is_inside(path):
                        found.setdefault(path, set()).add(sha256)
        return found

    def add(self, path: str, sha256: str) -> None:
        # The line end comes first, so that a line cut short by a kill spoils no other.
        with self._path.open("a") as file:
            file.write("\n" + json.dumps({"version": _VERSION, "path": path, "sha256": sha256}))
