"""Waits for files to be saved."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from roundtable.support.files import is_junk
from roundtable.support.paths import cache_folder

_TICK_MS = 50


def saves(paths: Sequence[Path], ignored: Path | None) -> Iterator[None]:
    """Yields once at the start, and then after each save."""
    # Editors replace a file when they save it, so it is its folder that is watched.
    folders = {path.resolve() if path.is_dir() else path.resolve().parent for path in paths}
    # Were our own output a change, a run that is sent to a log there would start the next.
    streams = (Path("/dev/stdout"), Path("/dev/stderr"))
    ours = [path.resolve() for path in (cache_folder(), *streams, ignored) if path]

    def matters(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        inner = min(
            (path.relative_to(folder).parts for folder in folders if path.is_relative_to(folder)),
            key=len,
        )
        return not (
            any(map(is_junk, inner)) or any(map(path.is_relative_to, ours)) or path.is_dir()
        )

    # The first round starts on a timeout, once the watch stands: no save can slip in between.
    rounds = watchfiles.watch(
        *folders,
        watch_filter=matters,
        step=_TICK_MS // 2,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for position, changes in enumerate(rounds):
        if changes or position == 0:
            yield
