"""Tells whose fault it is that a compiler failed."""

import os
import re
from pathlib import Path

from roundtable.building.program import (
    COMPILE_MEMORY_MIB,
    BuildSettings,
    CompileError,
    CompileTimedOut,
)
from roundtable.building.source import Source
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.display import printable
from roundtable.support.errors import JudgeError
from roundtable.support.files import full_disk


def compile_error(
    source: Source, settings: BuildSettings, run: CaseResult, folder: Path
) -> CompileError:
    """Raises what is not the fault of the source."""
    output = printable(run.stderr).replace(f"{folder}/", "").strip()
    temporary = os.environ.get("TMPDIR") or "/tmp"
    if full := full_disk(output, [folder, Path(temporary)]):
        raise full
    if run.verdict == Verdict.TLE and run.cpu_ms < settings.seconds * 1000:
        raise CompileTimedOut(
            f"{source.label}: the compiler had not ended after {run.wall_ms / 1000:.0f} s, but "
            f"used only {run.cpu_ms / 1000:.1f} s of CPU time; the machine may be too busy"
        )
    limits = {
        Verdict.TLE: f"stopped at the compile limit of {settings.seconds:g} s",
        Verdict.MLE: f"stopped at the compile limit of {COMPILE_MEMORY_MIB} MiB",
    }
    # At a limit, g++ may live long enough to report that we killed its child.
    killed = "SIGKILL" in run.message or "Killed signal terminated program" in output
    if killed and run.verdict not in limits:
        raise JudgeError(
            f"{source.label}: the compiler was killed; the machine may be out of memory"
        )
    output = re.sub(r"(?m)^\./", "", output)
    return CompileError(
        source.label, limits.get(run.verdict) or output or f"the compiler: {run.message}"
    )
