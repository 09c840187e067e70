"""One unit of grading work, and the local pool that does it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from roundtable.building.known_languages import Language
from roundtable.building.program import BuildSettings
from roundtable.building.source import Source, empty_program
from roundtable.grading.marking import causes, keys
from roundtable.judging.engine import Engine
from roundtable.judging.judge import MANY_CASES, judge, unjudged
from roundtable.judging.running import RunOptions, run_tool
from roundtable.model.problem import Case, Problem
from roundtable.model.results import Result
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError, explain


class Unit(NamedTuple):
    """Some cases of one problem, for one program."""

    program: str
    source: Source
    task: int
    cases: tuple[int, ...]
    seconds: float
    alone: bool  # the second try
    patient: bool  # with more wall time, since the first may have been short of a core
    diagnose: bool = False  # find out why its one case fails


class Workers(Protocol):
    def machine_key(self, language: Language) -> str:
        """Changes with the compiler, the runtime and the isolation that they would use."""

    def run(self, units: Iterable[Unit], alone: bool, take: Callable[[Unit, Result], None]) -> None:
        """Hands over each result as it arrives. `alone`: nothing else may run meanwhile."""


def isolated(engine: Engine, settings: BuildSettings, hidden: Iterable[Path]) -> BuildSettings:
    try:
        return settings._replace(sandbox=engine.sandbox(hidden))
    except JudgeError as error:
        raise JudgeError(
            f"{error}. To run the submissions unprotected, give --no-sandbox"
        ) from None


class LocalWorkers:
    def __init__(
        self, engine: Engine, problems: Sequence[Problem], settings: BuildSettings
    ) -> None:
        self._engine = engine
        self._problems = problems
        self._build_settings = settings
        self._working: set[Language] = set()

    def _prove(self, engine: Engine, language: Language) -> None:
        """A compiler or runtime that is broken here would fail everyone, and must cost no marks."""
        if language in self._working or not language.example:
            return
        example = empty_program(language)
        program = engine.builder.build(example, self._build_settings)
        [run] = run_tool(engine, program, [Case(example.label)])
        if run.failed:
            raise JudgeError(f"{example.label} does not run here: {run.message}")
        self._working.add(language)

    def machine_key(self, language: Language) -> str:
        return keys.machine_key(self._engine, language, self._build_settings)

    def judge(self, unit: Unit) -> Result:
        """Whatever goes wrong stays with this unit."""
        engine = self._engine.patient if unit.patient else self._engine
        whole = self._problems[unit.task]
        problem = whole.narrowed([whole.cases[at] for at in unit.cases]).with_limits(unit.seconds)
        # Linking can change what a faulty program prints, so a second try must link as the first.
        settings = self._build_settings._replace(static=len(whole.cases) >= MANY_CASES)
        try:
            if unit.diagnose:
                return causes.investigate(engine, problem, unit.source, self._build_settings)
            self._prove(engine, unit.source.language)
            return judge(engine, problem, unit.source, settings, RunOptions(jobs=1), in_class=True)
        except (JudgeError, OSError) as error:
            return unjudged(problem, unit.source.label, Verdict.JE, explain(error))

    def run(self, units: Iterable[Unit], alone: bool, take: Callable[[Unit, Result], None]) -> None:
        self._engine.each(lambda unit: take(unit, self.judge(unit)), units, 1 if alone else None)
