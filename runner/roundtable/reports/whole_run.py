"""Shows all of one case: for `judge test -v`, and for a test that has no answer."""

import itertools
from collections.abc import Iterator

from roundtable.model.results import WholeRun
from roundtable.reports.console import Console, outcome
from roundtable.reports.failure import Line, block
from roundtable.support.display import printable

_BRIEF_LINES = 20
_MOST_DIFFED_LINES = 2000  # difflib can take quadratic time
_DIFF_STYLES = {"-": "green", "+": "red", "@": "dim"}


def _lines(content: bytes) -> list[str]:
    return [printable(line).rstrip() for line in content.splitlines()]


def _section(title: str, content: bytes) -> Iterator[Line]:
    yield [(f"--- {title}", "bold")]
    yield ["\n".join(_lines(content)) if content else ("(empty)", "dim")]


def _diff(answer: bytes, output: bytes) -> Iterator[Line]:
    import difflib

    sides = _lines(answer), _lines(output)
    yield [("--- diff: - expected, + got", "bold")]
    expected, got = (side[:_MOST_DIFFED_LINES] for side in sides)
    changes = difflib.unified_diff(expected, got, lineterm="")
    for line in itertools.islice(changes, 2, None):
        yield [(line, _DIFF_STYLES[line[0]]) if line[0] in _DIFF_STYLES else line]
    if max(map(len, sides)) > _MOST_DIFFED_LINES:
        yield [(f"(of the first {_MOST_DIFFED_LINES} lines)", "dim")]


def _everything(run: WholeRun) -> Iterator[Line]:
    parts = {
        "input": run.input,
        "expected": run.answer,
        "got": run.output,
        "dialogue": run.result.transcript or None,
        "stderr": run.result.stderr or None,
    }
    for title, content in parts.items():
        yield from () if content is None else _section(title, content)
    if run.result.difference and run.answer is not None and run.output is not None:
        yield from _diff(run.answer, run.output)


def show(console: Console, run: WholeRun) -> None:
    console.line((run.result.name, "bold"), ": ", run.result.message)
    for line in _everything(run):
        console.line(*line)


def show_unanswered(console: Console, run: WholeRun, verbose: bool) -> None:
    result = run.result
    console.line(
        outcome(result.verdict, 4) if result.failed else ("ran ", "dim"),
        f"{result.name} {result.cpu_ms:5.0f} ms {result.memory_kib / 1024:6.1f} MiB  ",
        result.message if result.failed else "not checked",
    )
    brief = itertools.chain(
        block("an answer", run.answer, _BRIEF_LINES) if run.answer else (),
        block("got", run.output or b"", _BRIEF_LINES),
        block("stderr", result.stderr, _BRIEF_LINES, tail=True) if result.stderr else (),
    )
    for line in _everything(run) if verbose else brief:
        console.line(*line)
