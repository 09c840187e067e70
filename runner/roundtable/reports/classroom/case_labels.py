"""What the teacher's page calls cases and verdicts."""

from roundtable.grading.assignment import Task
from roundtable.model.verdict import Verdict
from roundtable.reports.classroom.feedback import shown_names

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


def case_labels(task: Task) -> list[str]:
    """A secret case also goes by the number that a student would ask about."""
    shown = shown_names(task.problem.cases)
    return [
        case.name if case.sample else f"{case.name} ({shown[case.name]})"
        for case in task.problem.cases
    ]
