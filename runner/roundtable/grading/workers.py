"""One unit of grading work, and the local pool that does it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from roundtable.building.builder import Flavor
from roundtable.building.source import Source
from roundtable.engine import Engine
from roundtable.errors import JudgeError, explain
from roundtable.judging import Plan, judge, unjudged
from roundtable.model import Problem, Verdict
from roundtable.paths import PROBLEMS
from roundtable.results import Result
from roundtable.sandbox import open_sandbox


class Unit(NamedTuple):
    """Some cases of one problem, for one program."""

    program: str
    source: Source
    task: int
    cases: tuple[int, ...]
    seconds: float


class Workers(Protocol):
    def run(self, units: Iterable[Unit], alone: bool, take: Callable[[Unit, Result], None]) -> None:
        """Hands over each result as it arrives. `alone`: nothing else may run meanwhile."""


def isolated(engine: Engine, flavor: Flavor, hidden: Iterable[Path]) -> Flavor:
    try:
        return flavor._replace(
            sandbox=open_sandbox(engine.executor, [*hidden, PROBLEMS, engine.cache.root])
        )
    except JudgeError as error:
        raise JudgeError(
            f"{error}. To run the submissions unprotected, give --no-sandbox"
        ) from None


class LocalWorkers:
    def __init__(self, engine: Engine, problems: Sequence[Problem], flavor: Flavor) -> None:
        self._engine = engine
        self._problems = problems
        self._flavor = flavor

    def judge(self, unit: Unit) -> Result:
        """Whatever goes wrong stays with this unit."""
        whole = self._problems[unit.task]
        problem = whole.narrowed([whole.cases[position] for position in unit.cases])
        problem = problem._replace(limits=whole.limits._replace(time=unit.seconds))
        try:
            return judge(self._engine, problem, unit.source, self._flavor, Plan(jobs=1))
        except (JudgeError, OSError) as error:
            return unjudged(problem, unit.source.label, Verdict.JE, explain(error))

    def run(self, units: Iterable[Unit], alone: bool, take: Callable[[Unit, Result], None]) -> None:
        self._engine.each(lambda unit: take(unit, self.judge(unit)), units, 1 if alone else None)
