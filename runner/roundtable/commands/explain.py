"""What `judge test` adds to a verdict: the cause, a hint, and whole runs."""

import argparse
import shlex
from functools import cached_property

from roundtable.building.program import BuildSettings, CompileError, Program
from roundtable.building.source import Source
from roundtable.judging.diagnosis import diagnose
from roundtable.judging.engine import Engine
from roundtable.judging.whole_run import run_whole
from roundtable.loaders import targets
from roundtable.model.problem import Problem
from roundtable.model.results import Result, WholeRun, first_failure
from roundtable.model.verdict import Verdict
from roundtable.practice.hints import find_hint


class Explainer:
    def __init__(
        self,
        engine: Engine,
        problem: Problem,
        source: Source,
        settings: BuildSettings,
        args: argparse.Namespace,
    ) -> None:
        self._engine = engine
        self._problem = problem
        self._source = source
        self._settings = settings
        self._args = args

    @cached_property
    def _program(self) -> Program | None:
        """None if it passed only under another reading of its source."""
        try:
            return self._engine.builder.build(self._source, self._settings)
        except CompileError:
            return None

    @property
    def is_slow(self) -> bool:
        """Whether finding the cause takes further builds."""
        return self._source.language.is_c_family and not self._settings.sanitized

    def _hint(self, result: Result) -> str:
        problem = self._problem
        hint = self._program and find_hint(
            self._engine, problem, self._source, self._program, result
        )
        if not hint:
            return ""
        if not hint.flags:
            return hint.finding
        if (problem.path / "problem.yaml").exists():
            return f"{hint.finding}, which this problem does not accept"
        kept = ["--remember"] if targets.is_workspace(problem.path) else []
        command = shlex.join(["judge", "test", *self._args.names, *hint.flags, *kept])
        return f"{hint.finding}. If {hint.condition}, run\n  {command}"

    def cause(self, result: Result) -> str:
        if result.verdict in (Verdict.AC, Verdict.CE, Verdict.JE):
            return ""
        return self._hint(result) or diagnose(
            self._engine, self._problem, self._source, self._settings, result
        )

    def whole_run(self, result: Result) -> WholeRun | None:
        """Of the first failure, or of the only case."""
        shown = first_failure(result.cases) or (result.cases[0] if len(result.cases) == 1 else None)
        if shown is None or result.verdict == Verdict.JE or self._program is None:
            return None
        case = next(case for case in self._problem.cases if case.name == shown.name)
        return run_whole(self._engine, self._problem, self._program, case)

    def unanswered_runs(self) -> list[WholeRun]:
        program = self._program
        if program is None:
            return []
        # A checker would have no answer to go by either.
        unchecked = self._problem._replace(checking=self._problem.checking._replace(checker=None))
        cases = self._problem.unanswered
        return [run_whole(self._engine, unchecked, program, case) for case in cases]
