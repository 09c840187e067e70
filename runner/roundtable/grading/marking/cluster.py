"""The same work on a Dask cluster. Each worker is sent the problems, so no disk is shared."""

import asyncio
import contextlib
import functools
import itertools
import os
import queue
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from distributed import Client, WorkerPlugin, get_worker
from distributed.comm.core import CommClosedError

from roundtable import __version__
from roundtable.building.known_languages import Language
from roundtable.building.program import BuildSettings
from roundtable.grading.marking.workers import LocalWorkers, Unit, isolated
from roundtable.grading.portable import Packer, unpacked
from roundtable.judging.engine import Engine
from roundtable.judging.judge import unjudged
from roundtable.model.problem import Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError, explain

_PATIENCE_SECONDS = 30
_REJOIN_SECONDS = 30
_LOST_SCHEDULER = "lost the scheduler; run again to resume"


class _ProblemsPlugin(WorkerPlugin):
    """The scheduler keeps it, and gives it also to workers that join later."""

    def __init__(
        self, engine: Engine, problems: Sequence[Problem], settings: BuildSettings, isolate: bool
    ) -> None:
        self.settings = settings
        self.isolate = isolate
        self.version = __version__
        packer = Packer(engine.languages)
        self.problems = [packer.pack(problem) for problem in problems]
        self.files = {name: zlib.compress(content, 1) for name, content in packer.contents()}

    def setup(self, worker: Any) -> None:
        self.lock = threading.Lock()
        self.engine = Engine()
        self.workers: LocalWorkers | None = None

    def teardown(self, worker: Any) -> None:
        self.engine.__exit__()

    def local(self) -> LocalWorkers:
        """Unpacks on first use, since setup must not hold up the worker's event loop."""
        with self.lock:
            if self.version != __version__:
                raise JudgeError(f"it has Roundtable {__version__}, not {self.version}")
            if self.workers is None:
                folder = self.engine.cache.scratch()
                for name, packed in self.files.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(zlib.decompress(packed))
                problems = [unpacked(problem, folder) for problem in self.problems]
                settings = (
                    isolated(self.engine, self.settings, []) if self.isolate else self.settings
                )
                self.workers = LocalWorkers(self.engine, problems, settings)
            return self.workers


def _on_worker(plugin_name: str, unit: Unit) -> Result:
    plugin = get_worker().plugins[plugin_name]
    assert isinstance(plugin, _ProblemsPlugin)
    return plugin.local().judge(unit)


async def _machine_key(plugin_name: str, language: Language, dask_worker: Any) -> str:
    plugin = dask_worker.plugins[plugin_name]
    assert isinstance(plugin, _ProblemsPlugin)
    return await asyncio.to_thread(lambda: plugin.local().machine_key(language))


class ClusterWorkers:
    def __init__(
        self,
        client: Any,
        plugin_name: str,
        problems: Sequence[Problem],
        notify: Callable[[str], None],
    ) -> None:
        self._notify = notify
        self._client = client
        self._plugin_name = plugin_name
        self._problems = problems

    def _result(self, future: Any, unit: Unit) -> Result:
        try:
            result: Result = future.result()
        except JudgeError as error:
            raise JudgeError(f"a worker cannot grade: {explain(error)}") from None
        except Exception as error:  # Dask passes on whatever ended the task or its worker
            if self._client.status != "running":
                raise JudgeError(_LOST_SCHEDULER) from None
            return unjudged(
                self._problems[unit.task],
                unit.source.label,
                Verdict.JE,
                f"the cluster failed: {error!r}",
            )
        return result

    def _await_a_worker(self) -> None:
        """Dask itself would wait for ever."""
        try:
            if not self._client.nthreads():
                self._notify(f"no worker is left; waiting {_REJOIN_SECONDS} s for one to join")
                self._client.wait_for_workers(1, timeout=_REJOIN_SECONDS)
        except TimeoutError:
            raise JudgeError("no worker is left; start one, and run again to resume") from None
        except (OSError, RuntimeError):
            raise JudgeError(_LOST_SCHEDULER) from None

    def machine_key(self, language: Language) -> str:
        while True:
            self._await_a_worker()
            ask = self._client.run
            answers = ask(_machine_key, self._plugin_name, language, on_error="return").values()
            for answer in answers:
                if isinstance(answer, Exception) and not isinstance(answer, CommClosedError):
                    raise JudgeError(f"a worker cannot grade: {answer}")
            if found := {answer for answer in answers if isinstance(answer, str)}:
                return " ".join(sorted(found))

    def run(self, units: Iterable[Unit], alone: bool, take: Callable[[Unit, Result], None]) -> None:
        waiting = iter(units)
        sent: dict[str, tuple[Unit, Any]] = {}
        arrivals: queue.SimpleQueue[Any] = queue.SimpleQueue()

        def send(amount: int) -> None:
            for unit in itertools.islice(waiting, amount):
                work = functools.partial(_on_worker, self._plugin_name, unit)
                future = self._client.submit(work, key=f"grade-{os.urandom(8).hex()}")
                sent[future.key] = unit, future
                future.add_done_callback(arrivals.put)

        send(1 if alone else 4 * max(sum(self._client.nthreads().values()), 4))
        while sent:
            try:
                unit, future = sent.pop(arrivals.get(timeout=1).key)
            except queue.Empty:
                self._await_a_worker()
                continue
            take(unit, self._result(future, unit))
            future.release()
            send(1)


@contextlib.contextmanager
def connect(
    address: str,
    engine: Engine,
    problems: Sequence[Problem],
    settings: BuildSettings,
    isolate: bool,
) -> Iterator[ClusterWorkers]:
    try:
        client: Any = Client(address, timeout=_PATIENCE_SECONDS // 3, set_as_default=False)
    except (OSError, ValueError) as error:
        raise JudgeError(f"--scheduler {address}: {error}") from None
    name = f"roundtable-{os.urandom(8).hex()}"
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            client.register_plugin(_ProblemsPlugin(engine, problems, settings, isolate), name=name)
        except (OSError, ImportError, RuntimeError) as error:
            raise JudgeError(
                f"--scheduler {address}: no worker with Roundtable installed: {error}"
            ) from None
        try:
            yield ClusterWorkers(client, name, problems, engine.notify)
        finally:
            with contextlib.suppress(Exception):  # the scheduler may be gone
                client.unregister_worker_plugin(name)
