"""What `judge stress` prints."""

from collections.abc import Iterable

from roundtable.building.program import CompileError
from roundtable.model.verdict import Verdict
from roundtable.practice.stress import Outcome
from roundtable.reports.console import Console, outcome
from roundtable.reports.failure import Line, block, cause_lines, failure_lines
from roundtable.support.display import count

_NOTHING = {
    "found": False,
    "iterations": 0,
    "verdict": None,
    "input": None,
    "expected": None,
    "got": None,
}


def _show_lines(console: Console, lines: Iterable[Line], saved: str) -> None:
    for line in lines:
        console.line(*line)
    if saved:
        console.line(f"saved as {saved}; `judge test` now runs it too")


def show(console: Console, result: Outcome, seed: int, saved: str, cause: str) -> None:
    counterexample = result.counterexample
    tried = f"{count(result.iterations, 'input')} (seed {seed})"
    if counterexample is None:
        skipped = (
            f"; {result.skipped} were illegal or beyond the reference" if result.skipped else ""
        )
        if result.slowest:
            console.line(
                f"no crash in {tried}{skipped}; without a brute force, no output was checked"
            )
            run = result.slowest.result
            console.line(f"the slowest took {run.cpu_ms:.0f} ms: {run.name}")
            _show_lines(console, block("input", result.slowest.input), saved)
        else:
            console.line(outcome(Verdict.AC, 4), f"no failure in {tried}{skipped}")
        return
    console.line(
        outcome(counterexample.result.verdict, 4), f"after {tried}: ", counterexample.result.message
    )
    lines = [
        *block("input", counterexample.input, 12),
        *failure_lines(counterexample.result._replace(input=b""), not cause),
    ]
    _show_lines(console, (*lines, *cause_lines(cause)), saved)
    if result.interrupted:
        console.line("a smaller input may exist")


def _text(content: bytes) -> str:
    return content.decode(errors="backslashreplace")


def show_json(console: Console, result: Outcome, seed: int, saved: str, cause: str) -> None:
    fields: dict[str, object] = {
        **_NOTHING,
        "iterations": result.iterations,
        "seed": seed,
        "skipped": result.skipped,
    }
    if counterexample := result.counterexample:
        files = {
            "input": counterexample.input,
            "expected": counterexample.expected,
            "got": counterexample.got,
        }
        fields |= {key: _text(content) for key, content in files.items() if content is not None}
        fields |= {
            "found": True,
            "verdict": counterexample.result.verdict,
            "message": counterexample.result.message,
        }
        fields |= {"diagnosis": cause, "saved": saved or None}
    elif result.slowest:
        run, input_ = result.slowest
        slowest = {"name": run.name, "cpu_ms": run.cpu_ms, "input": _text(input_)}
        fields |= {"slowest": slowest, "saved": saved or None}
    console.json(fields)


def show_compile_error(console: Console, error: CompileError, as_json: bool) -> None:
    if as_json:
        console.json({**_NOTHING, "verdict": Verdict.CE, "message": error.output})
    else:
        console.line(outcome(Verdict.CE, 4), str(error))
