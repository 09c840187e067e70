"""Writes into the output folder. A file that somebody has edited is set aside, never lost."""

import contextlib
import itertools
import os
from collections.abc import Iterable
from pathlib import Path

from roundtable import files
from roundtable.grading.store import Store


class OutputFolder:
    def __init__(self, path: Path, store: Store) -> None:
        self.path = path
        self.set_aside: list[Path] = []
        self._store = store
        self._earlier = store.written()

    def write(self, name: str, content: str | bytes) -> None:
        self.stream(name, [content.encode() if isinstance(content, str) else content])

    def stream(self, name: str, pieces: Iterable[bytes]) -> None:
        target, draft = self.path / name, self.path / ".draft"
        with draft.open("wb") as file:
            file.writelines(pieces)
        new = files.sha256(draft)
        ours = self._earlier.pop(name, set())
        if new not in ours:
            self._store.will_write(name, new)
        if target.exists() and files.sha256(target) not in {*ours, new}:
            spares = (
                target.with_stem(f"{target.stem}.edited-{number}") for number in itertools.count(1)
            )
            self.set_aside.append(
                target.rename(next(path for path in spares if not os.path.lexists(path)))
            )
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(target)

    def remove_outdated(self) -> None:
        """Our own files from earlier runs that this one did not write again."""
        for name, ours in self._earlier.items():
            path = self.path / name
            if path.is_file() and files.sha256(path) in ours:
                path.unlink()
                with contextlib.suppress(OSError):
                    os.removedirs(path.parent)
