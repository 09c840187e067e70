"""Chooses gold, which is quicker than GNU ld, for a compiler that can link with it."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from roundtable.execution.executor import Command, Executor, Job
from roundtable.support.cache import Cache
from roundtable.support.files import digest

_GOLD = "-fuse-ld=gold"


def linker_flags(
    cache: Cache, executor: Executor, argv: Sequence[str], environment: tuple[str, ...]
) -> list[str]:
    """What to add to a compiler's command. Tries a link, once for each compiler and gold."""
    paths = [entry.removeprefix("PATH=") for entry in environment if entry.startswith("PATH=")]
    gold = shutil.which("ld.gold", path=paths[0] if paths else None)
    compiler = argv[0]
    if gold is None or any(word.startswith("-fuse-ld=") for word in argv):
        return []

    def try_it(folder: Path) -> None:
        (folder / "empty.c").write_text("int main(void) { return 0; }\n")
        command = Command((compiler, _GOLD, "empty.c"), environment, str(folder))
        if executor.run_one(command, Job()).failed:
            (folder / "a.out").unlink(missing_ok=True)

    stats = [(path, os.stat(path)) for path in (compiler, gold)]
    key = digest("linker", [(path, stat.st_size, stat.st_mtime_ns) for path, stat in stats])
    return [_GOLD] if (cache.obtain(key, try_it) / "a.out").exists() else []
