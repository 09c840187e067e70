"""What an interrupted run has passed, for as long as no file changes."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def _state(sources: Iterable[Path]) -> str:
    state = hashlib.sha256()
    for source in sorted(sources):
        for path in (source, *sorted(source.rglob("*"))):
            if path.is_file() and "__pycache__" not in path.parts:
                stat = path.stat()
                state.update(repr((path, stat.st_size, stat.st_mtime_ns)).encode())
    return state.hexdigest()


class Journal:
    """With no file, it keeps nothing."""

    def __init__(self, file: Path | None = None, sources: Iterable[Path] = ()) -> None:
        self._file = file
        self.passed: set[str] = set()
        if file is None:
            return
        state = _state(sources)
        lines = file.read_text().splitlines() if file.exists() else []
        if lines[:1] == [state]:
            self.passed = set(lines[1:])
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"{state}\n")

    def record(self, name: str) -> None:
        if self._file:
            with self._file.open("a") as file:
                file.write(f"{name}\n")

    def finish(self) -> None:
        if self._file:
            self._file.unlink(missing_ok=True)
