"""Speaks the native executor's protocol (native/request.hpp, native/result.hpp)."""

import json
import os
import subprocess
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from roundtable.errors import JudgeError
from roundtable.model import Comparison, Verdict
from roundtable.results import CaseResult, Difference, Excerpt
from roundtable.text import printable


class Command(NamedTuple):
    argv: tuple[str, ...]
    environment: tuple[str, ...] = ()
    directory: str | None = None
    cpu_ms: int = 60_000
    wall_ms: int = 120_000
    memory_kib: int = 4 << 20
    output_bytes: int = 1 << 30
    stderr_bytes: int = 2048


class Isolation(NamedTuple):
    namespaces: bool
    readable: tuple[str, ...]
    writable: tuple[str, ...] = ()
    scratch_bytes: int = 64 << 20


class Batch(NamedTuple):
    solution: Command
    isolation: Isolation | None = None
    generator: Command | None = None
    validator: Command | None = None
    reference: Command | None = None
    checker: Command | None = None
    interactor: Command | None = None
    testlib: bool = False
    clean_text: bool = False
    jobs: int = 1


class Job(NamedTuple):
    input: Path | None = None
    text: bytes | None = None
    generate: tuple[str, ...] = ()
    answer: Path | None = None
    arguments: tuple[str, ...] = ()
    checker_arguments: tuple[str, ...] = ()
    comparison: Comparison | None = None
    chain: int | None = None
    save_input: Path | None = None
    save_answer: Path | None = None
    save_output: Path | None = None


def _fields(key: str, value: Any) -> Iterator[bytes]:
    if hasattr(value, "_fields"):
        prefix = f"{key}." if isinstance(value, Command) else ""
        for name, inner in zip(value._fields, value, strict=True):
            if inner is not None and inner != ():
                yield from _fields(prefix + name, inner)
    elif isinstance(value, tuple):
        for item in value:
            yield from _fields(key, item)
    else:
        plain = int(value) if isinstance(value, bool) else value
        raw = plain if isinstance(plain, bytes) else os.fsencode(str(plain))
        if b"\0" in raw:
            raise JudgeError(f"a NUL byte cannot be passed as {key}")
        yield b"%s=%s\0" % (key.encode(), raw)


def _record(value: Batch | Job, first: bytes) -> bytes:
    body = first + b"".join(_fields("", value))
    return b"%08d%s" % (len(body), body)


def _result(line: dict[str, Any]) -> CaseResult:
    raw = {key: text.encode("latin-1") for key, text in line.items() if isinstance(text, str)}
    del raw["verdict"]
    message = printable(raw.pop("message")).strip() if "message" in raw else ""
    difference = None
    if "difference" in line:
        difference = Difference.from_json(line["difference"])
        message = _describe(difference)
    return CaseResult(
        "",
        Verdict(line["verdict"]),
        line["cpu_us"] / 1000,
        line["wall_us"] / 1000,
        line["memory_kib"],
        message,
        line.get("status"),
        difference=difference,
        **raw,
    )


def _describe(difference: Difference) -> str:
    def name(side: Excerpt) -> str:
        if not side.after:
            return "the end of the output"
        if side.after[:1].isspace() and len(side.token()) < 40:
            return "a line end" if side.after[:1] == b"\n" else ascii(side.after[:1].decode())
        token = printable(side.token())
        return token if len(token) <= 40 else token[:37] + "..."

    place = f"line {difference.expected.line}, token {difference.token}"
    return f"{place}: expected {name(difference.expected)}, got {name(difference.actual)}"


class Executor:
    def __init__(self, locate: Callable[[], Path]) -> None:
        self._locate = locate
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = threading.Lock()
        self._aborted = False

    def run(self, batch: Batch, jobs: Iterable[Job]) -> Iterator[tuple[int, CaseResult]]:
        """Yields each result as it arrives, with the position of its job."""
        with open(os.memfd_create("request"), "w+b") as request:
            request.write(_record(batch, b"isolate=%d\0" % (batch.isolation is not None)))
            for index, job in enumerate(jobs):
                request.write(_record(job, b"index=%d\0" % index))
            request.flush()
            for line in self._converse([], request.fileno()):
                yield line["index"], _result(line)

    def run_one(self, command: Command, job: Job, isolation: Isolation | None = None) -> CaseResult:
        [(_, result)] = self.run(Batch(command, isolation), [job])
        if result.verdict == Verdict.JE:
            raise JudgeError(result.message)
        return result

    def probe(self) -> dict[str, Any]:
        [found] = self._converse(["--probe"], subprocess.DEVNULL)
        return found

    def abort(self) -> None:
        """Ends every batch, in whichever thread, and refuses new ones."""
        with self._lock:
            self._aborted = True
            for process in self._running:
                process.terminate()

    def _converse(self, arguments: list[str], request: int) -> Iterator[dict[str, Any]]:
        binary = self._locate()
        with self._lock:
            if self._aborted:
                raise KeyboardInterrupt
            # Out of the terminal's reach: Ctrl-C comes here first, and is passed on in order.
            process = subprocess.Popen(
                [binary, *arguments],
                stdin=request,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
            self._running.add(process)
        assert process.stdout and process.stderr
        try:
            for line in process.stdout:
                if line.endswith(b"\n"):
                    yield json.loads(line)
            complaint = process.stderr.read()
            if process.wait() != 0:
                if self._aborted:
                    raise KeyboardInterrupt
                why = printable(complaint).strip() or f"status {process.returncode}"
                raise JudgeError(f"the executor failed: {why.splitlines()[0]}")
        finally:
            process.terminate()
            process.stdout.close()
            process.stderr.close()
            process.wait()
            with self._lock:
                self._running.discard(process)
