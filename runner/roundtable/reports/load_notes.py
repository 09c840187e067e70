"""What loading a problem noticed: doubtful settings, and files that played no part in judging."""

from collections.abc import Collection, Iterable

from roundtable.model.problem import Problem, Unused
from roundtable.reports.console import Console
from roundtable.support.display import printable
from roundtable.support.names import natural_key

_MOST_SHOWN = 8


def _entries(problems: Iterable[Problem]) -> list[tuple[str, Unused]]:
    entries = {(problem.name, entry) for problem in problems for entry in problem.unused}
    return sorted(entries, key=lambda pair: (pair[0], natural_key(pair[1].file), pair[1].reason))


def show(console: Console, problems: Collection[Problem]) -> None:
    """Unused files get a line for each problem and reason."""
    for warning in dict.fromkeys(text for problem in problems for text in problem.warnings):
        console.note(f"warning: {warning}")
    groups: dict[tuple[str, str], list[str]] = {}
    for name, entry in _entries(problems):
        groups.setdefault((name, entry.reason), []).append(entry.file)
    for (name, reason), files in groups.items():
        rest = len(files) - _MOST_SHOWN
        more = f" and {rest} more, which --json lists" if rest > 0 else ""
        console.note(f"{name}: not used: {', '.join(files[:_MOST_SHOWN])}{more} ({reason})")


def fields(problems: Iterable[Problem]) -> dict[str, object]:
    return {
        "unused_files": [
            {"problem": printable(name), "file": printable(entry.file), "reason": entry.reason}
            for name, entry in _entries(problems)
        ]
    }
