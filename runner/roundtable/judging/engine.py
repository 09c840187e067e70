"""The cache, builder, executor and threads that one command works with."""

import copy
import functools
import itertools
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from roundtable.building.builder import Builder
from roundtable.building.languages import Languages
from roundtable.execution import executor_build
from roundtable.execution.executor import Executor
from roundtable.execution.patience import PatientExecutor
from roundtable.execution.processes import Processes
from roundtable.execution.sandbox import SandboxPolicy, open_sandbox, open_second_user
from roundtable.support.cache import Cache
from roundtable.support.paths import PROBLEMS, cache_folder

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Engine:
    def __init__(
        self, jobs: int | None = None, notify: Callable[[str], None] | None = None
    ) -> None:
        self.jobs = jobs or len(os.sched_getaffinity(0))
        self.notify = notify or (lambda _: None)
        self.cache = Cache(cache_folder())
        self.processes = Processes()
        self.executor = Executor(self.processes, self.executor_binary)
        self.languages = Languages()
        self.builder = Builder(self.cache, self.executor, self.notify)
        self._binary: Path | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.processes.abort()
        self.cache.close()

    def executor_binary(self) -> Path:
        if self._binary is None or not self._binary.exists():
            self._binary = executor_build.executor_binary(self.cache, self.processes, self.notify)
        return self._binary

    @functools.cached_property
    def patient(self) -> "Engine":
        """The same, for a second try of what the clock stopped."""
        engine = copy.copy(self)
        engine.executor = PatientExecutor(self.processes, self.executor_binary)
        engine.builder = Builder(self.cache, engine.executor, self.notify)
        engine.builder.seconds = self.builder.seconds
        engine.builder.include = self.builder.include
        return engine

    def sandbox(self, hidden: Iterable[Path]) -> SandboxPolicy:
        """The collection and the cache hold answers, so they are always hidden."""
        return open_sandbox(self.executor, [*hidden, PROBLEMS, self.cache.root])

    def second_user(self, hidden: Iterable[Path]) -> SandboxPolicy:
        """Without a jail, its programs reach their own files only through the cache's folders."""
        self.cache.admit_others()
        return open_second_user(self.executor, hidden)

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
        from concurrent.futures import ThreadPoolExecutor, wait

        pool = ThreadPoolExecutor(threads)
        try:
            futures = deque(pool.submit(work, item) for item in pending)
            while futures:
                # Waking now and then: a signal that lands on another thread ends no wait here.
                if wait([futures[0]], timeout=0.2).done:
                    yield futures.popleft().result()
        except (KeyboardInterrupt, GeneratorExit):
            self.processes.abort()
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
