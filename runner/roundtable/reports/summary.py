"""The results of `judge test` for a reader."""

from collections import Counter
from collections.abc import Sequence

from roundtable.model.results import Result, WholeRun, first_failure
from roundtable.model.verdict import Verdict
from roundtable.reports import whole_run
from roundtable.reports.console import Console, Piece, outcome
from roundtable.reports.failure import block, cause_lines, failure_lines
from roundtable.support.display import count, number

_CASE_ROWS = 6
_MESSAGE_ROWS = 16
_OTHERS = 12


def _headline(result: Result, width: int = 0) -> list[Piece]:
    name = f"{result.problem}  {result.solution}".ljust(width)
    pieces: list[Piece] = [outcome(result.verdict, 4), (name, "bold")]
    if cases := result.cases:
        passed = f"{sum(not case.failed for case in cases)}/{len(cases)} cases"
        points = f"{number(result.score)}/{number(result.max_score)} points"
        time, memory = max(case.cpu_ms for case in cases), max(case.memory_kib for case in cases)
        pieces.append(f"  {passed}, {points}, {time:.0f} ms, {memory / 1024:.1f} MiB")
    return pieces


def _case_rows(console: Console, result: Result, verbose: bool) -> None:
    everything = verbose or len(result.cases) <= _CASE_ROWS
    rows = list(result.cases) if everything else [case for case in result.cases if case.failed]
    shown = rows if verbose else rows[: _CASE_ROWS if everything else _CASE_ROWS - 2]
    width = max((len(case.name) for case in shown), default=0)
    for case in shown:
        usage = f"{case.cpu_ms:5.0f} ms {case.memory_kib / 1024:6.1f} MiB"
        row = f"{case.name:<{width}} {usage}  {case.message}".split("\n")[0]
        room = max(console.width - 5, width + len(usage) + 4)
        console.line(outcome(case.verdict, 4), row if len(row) <= room else row[: room - 3] + "...")
    if rest := Counter(case.verdict for case in rows[len(shown) :]):
        console.line(
            (f"    and {', '.join(f'{n} more {verdict}' for verdict, n in rest.items())}", "dim")
        )


def show_cause(console: Console, result: Result) -> None:
    for line in cause_lines(result.diagnosis):
        console.line(*line)


def _details(console: Console, result: Result, whole: WholeRun | None = None) -> None:
    failure = first_failure(result.cases)
    if whole:
        whole_run.show(console, whole)
    elif result.message:
        lines = result.message.split("\n")
        console.line("\n".join(lines[:_MESSAGE_ROWS] + (["..."] if lines[_MESSAGE_ROWS:] else [])))
    elif failure:
        console.line((failure.name, "bold"), ": ", "\n".join(failure.message.split("\n")[:4]))
        for line in failure_lines(failure, with_stderr=not result.diagnosis):
            console.line(*line)
    elif talkative := next((case for case in result.cases if case.stderr), None):
        console.line((talkative.name, "bold"), ":")
        for line in block("stderr", talkative.stderr, 8):
            console.line(*line)
    show_cause(console, result)


def show_one(
    console: Console, result: Result, verbose: bool = False, whole: WholeRun | None = None
) -> None:
    _case_rows(console, result, verbose)
    _details(console, result, whole)
    if groups := [group for group in result.groups if group.max_score]:
        scores = (
            f"{g.name.removeprefix('secret/')} {number(g.score)}/{number(g.max_score)}"
            for g in groups
            if g.name != "secret"
        )
        if text := ", ".join(scores):
            console.line(("groups: ", "dim"), text)
    console.line(*_headline(result))


def show_row(console: Console, result: Result, width: int) -> None:
    """One of several results. `width` is that of the longest problem and solution together."""
    console.line(*_headline(result, width + 2))


def show_total(console: Console, results: Sequence[Result]) -> None:
    failed = [result for result in results if result.verdict != Verdict.AC]
    if failed:
        console.line()
        console.line((f"{failed[0].problem}  {failed[0].solution}", "bold"))
        _details(console, failed[0])
    if failed[1:]:
        others = ", ".join(f"{result.problem} {result.solution}" for result in failed[1:_OTHERS])
        console.line(("also failed: ", "dim"), others, ", ..." if failed[_OTHERS:] else "")
    cases = count(sum(len(result.cases) for result in results), "case")
    total = f"{len(results) - len(failed)} of {count(len(results), 'solution')} accepted, {cases}"
    console.line((total, "red" if failed else "green"))
