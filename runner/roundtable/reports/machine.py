"""The results of `judge test` for programs: JSON fields and JUnit XML."""

from collections.abc import Sequence

from roundtable.model.results import CaseResult, Result, WholeRun
from roundtable.model.verdict import Verdict
from roundtable.reports.failure import failure_lines, plain
from roundtable.support.display import printable

JUNIT_MARK = b"<testsuite"


def whole(value: float) -> float:
    """100, not 100.0."""
    return int(value) if value == int(value) else round(value, 6)


def mark_value(score: float | None) -> float | None:
    """To the two decimals that the sheets show."""
    return None if score is None else whole(round(score, 2))


def _case_fields(case: CaseResult) -> dict[str, object]:
    fields: dict[str, object] = {
        "name": printable(case.name),
        "verdict": case.verdict,
        "cpu_ms": case.cpu_ms,
        "wall_ms": case.wall_ms,
        "memory_kib": case.memory_kib,
        "message": case.message,
    }
    for key, content in (("stderr", case.stderr), ("transcript", case.transcript)):
        if content:
            fields[key] = printable(content)
    return fields


def _unanswered_fields(run: WholeRun) -> dict[str, object]:
    return {
        "name": printable(run.result.name),
        "verdict": run.result.verdict if run.result.failed else None,
        "message": run.result.message,
        "output": printable(run.output or b""),
        "stderr": printable(run.result.stderr),
    }


def result_fields(result: Result, unanswered: Sequence[WholeRun] = ()) -> dict[str, object]:
    return {
        "problem": printable(result.problem),
        "solution": printable(result.solution),
        "verdict": result.verdict,
        "score": whole(result.score),
        "max_score": whole(result.max_score),
        "message": printable(result.message),
        "diagnosis": result.diagnosis,
        "groups": [
            {
                "name": group.name,
                "score": whole(group.score),
                "max_score": whole(group.max_score) if group.max_score < 1e300 else None,
            }
            for group in result.groups
        ],
        "cases": [_case_fields(case) for case in result.cases],
        "unanswered": [_unanswered_fields(run) for run in unanswered],
    }


def junit(results: Sequence[Result]) -> bytes:
    from xml.etree import ElementTree

    root = ElementTree.Element("testsuites")
    for result in results:
        cases = result.cases or (CaseResult("build", result.verdict, message=result.message),)
        errors = sum(case.verdict == Verdict.JE for case in cases)
        suite = ElementTree.SubElement(
            root,
            "testsuite",
            name=printable(f"{result.problem} {result.solution}"),
            tests=str(len(cases)),
            failures=str(sum(case.failed for case in cases) - errors),
            errors=str(errors),
            time=f"{sum(case.wall_ms for case in cases) / 1000:.3f}",
        )
        for case in cases:
            names = {"classname": printable(result.problem), "name": printable(case.name)}
            element = ElementTree.SubElement(
                suite, "testcase", names, time=f"{case.wall_ms / 1000:.3f}"
            )
            if case.failed:
                kind = "error" if case.verdict == Verdict.JE else "failure"
                why = printable(f"{case.verdict}: {case.message}")
                ElementTree.SubElement(
                    element, kind, type=case.verdict.value, message=why
                ).text = plain(failure_lines(case))
            if case.stderr:
                ElementTree.SubElement(element, "system-err").text = printable(case.stderr)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"
