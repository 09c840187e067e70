"""Runs one case for all that went in and came out, where a result keeps only the first bytes."""

from pathlib import Path

from roundtable.building.program import Program
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.running import RunOptions, run_cases
from roundtable.model.problem import Case, Problem
from roundtable.model.results import WholeRun

SHOWN_BYTES = 1 << 20  # of each


def _start_of(path: Path | None) -> bytes | None:
    if path is None or not path.exists():
        return None
    with path.open("rb") as file:
        return file.read(SHOWN_BYTES) + (b"\n[cut at 1 MiB]\n" if file.read(1) else b"")


def run_whole(engine: Engine, problem: Problem, program: Program, case: Case) -> WholeRun:
    case = case if case.input else generated_cases.on_disk(engine, problem, case)
    with engine.cache.temporary() as folder:
        options = RunOptions(keep=folder, stderr_bytes=SHOWN_BYTES // 2)
        run = case._replace(answer=None) if case in problem.unanswered else case
        [result] = run_cases(engine, problem, program, [run], options)
        input_, output = (_start_of(folder / name) for name in ("0.in", "0.out"))
    return WholeRun(result, input_ or b"", _start_of(case.answer), output)
