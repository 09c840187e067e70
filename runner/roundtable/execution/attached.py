"""Runs a program on the user's own terminal, with no limit but that of its stack."""

import json
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from roundtable.execution.executor import Command
from roundtable.support.errors import JudgeError


class Ending(NamedTuple):
    status: int  # minus the signal, if one ended it
    cpu_ms: float
    wall_ms: float
    memory_kib: int


def run_attached(
    executor: Path, command: Command, stdin: int | None = None, stdout: int | None = None
) -> Ending:
    """A stream that is not given is ours. Ctrl-C is the program's to answer."""
    own = dict(entry.partition("=")[::2] for entry in command.environment)
    with tempfile.NamedTemporaryFile() as report:
        argv = [str(executor), "--attach", report.name, str(command.memory_kib), *command.argv]
        started = time.monotonic()
        usual = signal.signal(signal.SIGINT, lambda *_: None)
        try:
            subprocess.run(
                argv,
                stdin=stdin,
                stdout=stdout,
                cwd=command.directory,
                env=os.environ | own,
                check=False,
            )
        finally:
            signal.signal(signal.SIGINT, usual)
        wall_ms = (time.monotonic() - started) * 1000
        written = Path(report.name).read_bytes()
    if not written:
        raise JudgeError(f"the executor could not run {command.argv[0]}")
    found = json.loads(written)
    return Ending(found["status"], found["cpu_us"] / 1000, wall_ms, found["memory_kib"])
