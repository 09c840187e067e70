"""Speaks the native executor's protocol (native/protocol/)."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from roundtable.execution.processes import Processes
from roundtable.model.problem import Comparison
from roundtable.model.results import CaseResult, Difference, Excerpt
from roundtable.model.verdict import Skip, Verdict
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError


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
    second_user: bool = False


class Batch(NamedTuple):
    solution: Command
    isolation: Isolation | None = None
    generator: Command | None = None
    validator: Command | None = None
    reference: Command | None = None
    checker: Command | None = None
    interactor: Command | None = None
    testlib: bool = False
    full_points: float | None = None
    clean_text: bool = False
    passes: int = 1
    any_status: bool = False
    stop_at_failure: bool = False
    jobs: int = 1


class Job(NamedTuple):
    input: Path | None = None
    text: bytes | None = None
    generate: tuple[str, ...] = ()
    answer: Path | None = None
    arguments: tuple[str, ...] = ()
    checker_arguments: tuple[str, ...] = ()
    comparison: Comparison | None = None
    save_input: Path | None = None
    save_answer: Path | None = None
    save_output: Path | None = None
    save_failure: str | None = None
    files: Path | None = None


def _fields(record: Any, prefix: str = "") -> list[str]:
    """Runs for every case, so it skips what the executor assumes anyway."""
    fields = []
    for key, value in zip(record._fields, record, strict=True):
        if value is None or value is False or key == "only":  # which a checker sees to
            continue
        if type(value) is tuple:
            fields += [f"{prefix}{key}={item}" for item in value]
        elif isinstance(value, tuple):
            fields += _fields(value, f"{key}." if isinstance(value, Command) else "")
        else:
            text = os.fsdecode(value) if isinstance(value, bytes) else 1 if value is True else value
            fields.append(f"{prefix}{key}={text}")
    return fields


def _record(value: Batch | Job, first: str) -> bytes:
    fields = [first, *_fields(value)]
    body = os.fsencode("\0".join(fields)) + b"\0"
    if body.count(0) > len(fields):
        raise JudgeError("a NUL byte cannot be passed in an argument or a listed input")
    return b"%08d%s" % (len(body), body)


def _result(line: dict[str, Any]) -> CaseResult:
    raw = {key: text.encode("latin-1") for key, text in line.items() if isinstance(text, str)}
    del raw["verdict"]
    skipped = Skip(raw.pop("skipped").decode()) if "skipped" in raw else None
    message = printable(raw.pop("message")).strip() if "message" in raw else ""
    refused = raw.pop("refused", b"").decode()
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
        skipped=skipped,
        wall_timeout="wall_timeout" in line,
        starved="starved" in line,
        refused=refused,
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
    def __init__(self, processes: Processes, locate: Callable[[], Path]) -> None:
        self._processes = processes
        self._locate = locate

    def run(self, batch: Batch, jobs: Iterable[Job]) -> Iterator[tuple[int, CaseResult]]:
        """Yields each result as it arrives, with the position of its job."""
        with tempfile.TemporaryFile() as request:
            request.write(_record(batch, f"isolate={int(batch.isolation is not None)}"))
            for index, job in enumerate(jobs):
                request.write(_record(job, f"index={index}"))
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

    def _converse(self, arguments: list[str], request: int) -> Iterator[dict[str, Any]]:
        with self._processes.start([self._locate(), *arguments], request) as process:
            assert process.stdout and process.stderr
            for line in process.stdout:
                if line.endswith(b"\n"):
                    yield json.loads(line.decode())
            complaint = process.stderr.read()
            status = process.wait()
        if status != 0:
            why = printable(complaint).strip() or f"status {status}"
            raise JudgeError(f"the executor failed: {why[-4000:]}")
