"""The cache, builder, executor and threads that one command works with."""

import itertools
import os
import threading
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

    def each(
        self, work: Callable[[Item], None], items: Iterable[Item], jobs: int | None = None
    ) -> None:
        """As map, but takes an item only when a thread is free, so memory stays flat."""
        source = iter(items)
        lock = threading.Lock()
        failed = threading.Event()

        def drain(_: int) -> None:
            try:
                while not failed.is_set():
                    with lock:
                        taken = list(itertools.islice(source, 1))
                    if not taken:
                        return
                    work(taken[0])
            except BaseException:
                failed.set()
                raise

        list(self.map(drain, range(jobs or self.jobs), jobs))
