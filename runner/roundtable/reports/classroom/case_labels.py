"""What the class report and the feedback call cases and verdicts."""

from collections.abc import Sequence

from roundtable.grading.assignment import Task
from roundtable.model.problem import Case
from roundtable.model.verdict import Verdict

MEANINGS = {
    Verdict.AC: "accepted",
    Verdict.WA: "wrong answer",
    Verdict.TLE: "time limit exceeded",
    Verdict.MLE: "memory limit exceeded",
    Verdict.OLE: "output limit exceeded",
    Verdict.RE: "runtime error",
    Verdict.CE: "does not compile",
    Verdict.JE: "judge error",
    Verdict.SKIP: "not run",
}


def shown_names(cases: Sequence[Case]) -> dict[str, str]:
    """What a student knows each case as."""
    hidden = [case.name for case in cases if not case.sample]
    numbered = {name: f"secret case {at}" for at, name in enumerate(hidden, 1)}
    return {case.name: numbered.get(case.name, case.name) for case in cases}


def case_labels(task: Task) -> list[str]:
    """A secret case also goes by the number that a student would ask about."""
    shown = shown_names(task.problem.cases)
    return [
        case.name if case.sample else f"{case.name} ({shown[case.name]})"
        for case in task.problem.cases
    ]
