"""Puts together the students who seem to have made one mistake."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from roundtable.grading.assignment import Assignment, Task
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.case_labels import MEANINGS, case_labels
from roundtable.reports.classroom.failures import Failure
from roundtable.reports.classroom.rows import Row
from roundtable.support.display import count

_LEAST_OVERLAP = 0.75  # of the cases that either of two programs fails
_LIMITS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)

_Failures = Mapping[int, Failure]  # by the student's position


class FailureGroup(NamedTuple):
    task: int
    title: str
    detail: str
    members: list[int]  # positions in the rows


def _first(cases: int) -> int:
    return (cases & -cases).bit_length() - 1


def _leaders(failures: _Failures) -> dict[int, int]:
    """For each set of failed cases, the commonest that starts alike and is nearly the same."""
    leaders = {}
    by_first: dict[int, list[int]] = defaultdict(list)
    for cases, _ in Counter(failure.cases for failure in failures.values()).most_common():
        known = by_first[_first(cases)]
        near = (
            other
            for other in known
            if (cases & other).bit_count() >= _LEAST_OVERLAP * (cases | other).bit_count()
        )
        leaders[cases] = next(near, cases)
        if leaders[cases] == cases:
            known.append(cases)
    return leaders


def _with_shared_causes(failures: _Failures) -> _Failures:
    """Java overflows as C does, but no sanitizer says so: the same wrong answers tell it."""
    causes = {
        (one.cases, one.outputs): one.cause
        for one in failures.values()
        if one.cause and one.verdict == Verdict.WA
    }
    return {
        at: one._replace(cause=one.cause or causes.get((one.cases, one.outputs), ""))
        for at, one in failures.items()
    }


def _partition(failures: _Failures, every_case: int) -> list[list[int]]:
    leaders = _leaders({at: one for at, one in failures.items() if not one.cause})
    outputs = Counter(one.outputs for one in failures.values() if not one.cause)

    def key(one: Failure) -> tuple[object, ...]:
        if one.cause:
            return one.verdict == Verdict.CE, one.cause
        if one.verdict in _LIMITS:  # which cases pass a limit varies with the language
            return one.verdict, one.cases == every_case
        if one.cases == every_case and outputs[one.outputs] > 1:
            return one.verdict, "outputs", one.outputs  # any mistake can fail every case
        return one.verdict, "cases", leaders[one.cases]

    groups = defaultdict(list)
    for position, failure in failures.items():
        groups[key(failure)].append(position)
    return list(groups.values())


def _described(failures: Sequence[Failure], labels: Sequence[str]) -> tuple[str, str]:
    one = failures[0]
    verdicts = dict.fromkeys(MEANINGS[failure.verdict] for failure in failures)
    title = " or ".join(verdicts) + (f": {one.cause}" if one.cause else "")
    if one.verdict == Verdict.CE:
        return title, "" if one.example in title else f"such as: {one.example}"
    sizes = sorted({failure.cases.bit_count() for failure in failures})
    span = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
    detail = f"fails {span} of {count(len(labels), 'case')}"
    if len({_first(failure.cases) for failure in failures}) > 1:
        return title, detail
    detail += f", first {labels[_first(one.cases)]}"
    if len({failure.example for failure in failures}) > 1:
        return title, f"{detail}, with different results"
    return title, f"{detail}: {one.example}".removesuffix(": ")


def _groups(at: int, task: Task, failures: _Failures) -> Iterator[FailureGroup]:
    labels, failures = case_labels(task), _with_shared_causes(failures)
    for members in _partition(failures, (1 << len(labels)) - 1):
        title, detail = _described([failures[member] for member in members], labels)
        yield FailureGroup(at, task.labelled(title), detail, members)


def failure_groups(assignment: Assignment, rows: Sequence[Row]) -> list[FailureGroup]:
    """The largest first."""
    groups: list[FailureGroup] = []
    for at, task in enumerate(assignment.tasks):
        failures = {n: one for n, row in enumerate(rows) if (one := row.cells[at].failure)}
        groups += _groups(at, task, failures)
    return sorted(groups, key=lambda group: -len(group.members))
