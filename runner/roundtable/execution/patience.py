"""A second try for what the clock stopped. Limits on CPU time stay as they are."""

from collections.abc import Iterable, Iterator

from roundtable.execution.executor import Batch, Command, Executor, Job
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict

PATIENCE = 5  # times the usual wall time


class PatientExecutor(Executor):
    """Waits longer for every program: compilers, checkers and interactors too."""

    def run(self, batch: Batch, jobs: Iterable[Job]) -> Iterator[tuple[int, CaseResult]]:
        patient = (
            part._replace(wall_ms=part.wall_ms * PATIENCE) if isinstance(part, Command) else part
            for part in batch
        )
        return super().run(Batch._make(patient), jobs)


def blame_the_machine(case: CaseResult) -> CaseResult:
    """After the second try, a program that still got no core has no verdict."""
    if not (case.failed and case.starved):
        return case
    why = f"the machine was too busy to finish {case.name}; try again when it is quieter"
    return case._replace(verdict=Verdict.JE, message=why)
