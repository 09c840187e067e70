"""The cache, builder, executor and threads that one command works with."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from roundtable.building import native
from roundtable.building.builder import Builder
from roundtable.building.cache import Cache
from roundtable.building.languages import Languages
from roundtable.executor import Executor
from roundtable.paths import cache_folder

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Engine:
    def __init__(
        self, jobs: int | None = None, notify: Callable[[str], None] | None = None
    ) -> None:
        self.jobs = jobs or len(os.sched_getaffinity(0))
        self.notify = notify or (lambda _: None)
        self.cache = Cache(cache_folder())
        self.executor = Executor(self._executor_binary)
        self.languages = Languages()
        self.builder = Builder(self.cache, self.executor, self.notify)
        self._binary: Path | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.executor.abort()
        self.cache.close()

    def _executor_binary(self) -> Path:
        if self._binary is None or not self._binary.exists():
            self._binary = native.executor_binary(self.cache, self.notify)
        return self._binary

    def share(self, tasks: int) -> int:
        """The cores for each of so many tasks that run side by side."""
        return max(1, self.jobs // max(tasks, 1))

    def map(
        self, work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int | None = None
    ) -> Iterator[Outcome]:
        """Like the builtin, on several threads."""
        pending = list(items)
        threads = min(jobs or self.jobs, len(pending))
        if threads <= 1:
            yield from map(work, pending)
            return
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(threads)
        try:
            yield from pool.map(work, pending)
        except (KeyboardInterrupt, GeneratorExit):
            self.executor.abort()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
