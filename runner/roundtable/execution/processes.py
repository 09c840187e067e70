"""The processes that a command has started. Any thread can end them all."""

import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)


class Processes:
    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = threading.Lock()
        self._aborted = False

    def abort(self) -> None:
        """Each thread that has a process, or asks for one, gets a KeyboardInterrupt."""
        with self._lock:
            self._aborted = True
            for process in self._running:
                _end(process)

    @contextlib.contextmanager
    def start(
        self,
        argv: Sequence[str | Path],
        stdin: int = subprocess.DEVNULL,
        environment: Mapping[str, str] | None = None,
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Its output and errors are pipes. It and its group end with the block."""
        with self._lock:
            if self._aborted:
                raise KeyboardInterrupt
            # Out of the terminal's reach: Ctrl-C comes here first, and is passed on in order.
            process = subprocess.Popen(
                argv,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=environment,
                start_new_session=True,
            )
            self._running.add(process)
        try:
            yield process
        finally:
            _end(process)
            for pipe in filter(None, (process.stdout, process.stderr)):
                pipe.close()
            process.wait()
            with self._lock:
                self._running.discard(process)
        if self._aborted:
            raise KeyboardInterrupt
