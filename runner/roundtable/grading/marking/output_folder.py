"""Writes into the output folder. A file that somebody has edited is set aside, never lost."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path

from roundtable.grading.marking.store import Store
from roundtable.support import files
from roundtable.support.written import remove_unedited


def _spare_name(path: Path) -> Path:
    spares = (path.with_stem(f"{path.stem}.edited-{number}") for number in itertools.count(1))
    return next(spare for spare in spares if not os.path.lexists(spare))


class OutputFolder:
    def __init__(self, path: Path, store: Store) -> None:
        self.path = path
        self.set_aside: list[Path] = []
        self._store = store
        self._earlier = store.written()

    def write(self, name: str, content: str | bytes) -> None:
        self.stream(name, [content.encode() if isinstance(content, str) else content])

    def stream(self, name: str, pieces: Iterable[bytes]) -> None:
        target = self.path / name
        with files.drafted(target) as draft:
            with draft.open("wb") as file:
                file.writelines(pieces)
            new = files.sha256(draft)
            ours = self._earlier.pop(name, set())
            if new not in ours:
                self._store.will_write(name, new)
            if target.exists() and files.sha256(target) not in {*ours, new}:
                self.set_aside.append(target.rename(_spare_name(target)))

    def remove_outdated(self) -> None:
        """Our own files from earlier runs that this one did not write again."""
        remove_unedited(self.path, self._earlier)
