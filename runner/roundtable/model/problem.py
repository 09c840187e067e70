"""What a problem is, wherever it was loaded from. Named tuples: immutable, and quick to import."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from roundtable.model.verdict import Verdict

FULL_SCORE = 100.0
LONGEST_TIME_LIMIT = 3600
LARGEST_MEMORY_LIMIT = 1 << 20
PLAIN_FILE_NAME = r"\w[\w.-]{0,99}"


class Limits(NamedTuple):
    time: float = 2.0  # seconds of CPU
    memory: int = 256  # MiB
    output: int = 64  # MiB


TOOL_LIMITS = Limits(60, 4096, 1024)  # for generators, validators and the like


class Comparison(NamedTuple):
    ignore_case: bool = False
    exact_space: bool = False
    absolute: float | None = None
    relative: float | None = None
    only: str = ""  # numbers, contains, regex or unit-test: the rest of the output does not count


class Recipe(NamedTuple):
    seed: int
    size: int
    shape: str = ""

    def arguments(self) -> tuple[str, ...]:
        return (str(self.seed), str(self.size), *([self.shape] if self.shape else []))


class Case(NamedTuple):
    """The input is a file if there is one, else the text, else what the recipe generates."""

    name: str
    input: Path | None = None
    answer: Path | None = None
    sample: bool = False
    comparison: Comparison = Comparison()
    recipe: Recipe | None = None
    text: bytes | None = None
    pins: tuple[str, str] | None = None  # SHA-256 of the input and of the answer
    arguments: tuple[str, ...] = ()
    checker_arguments: tuple[str, ...] = ()
    validator_arguments: tuple[tuple[str, tuple[str, ...]], ...] = ()  # by name; "" for all
    made_by: tuple[Path, tuple[str, ...]] | None = None  # a package's generator, and its arguments
    files: Path | None = None  # a folder, whose contents the program finds in its own


class Group(NamedTuple):
    """A node of the scoring tree. Its members are case names and other groups."""

    name: str
    members: tuple["str | Group", ...]
    points: float  # the most that it can give
    rule: str = "all"  # all (or nothing), sum, avg, min, max, last
    case_points: float = 0.0
    reject_points: float = 0.0
    stop_at_failure: bool = False
    requires: tuple[str, ...] = ()
    passes: str = "all"  # it counts as passed if all members did, or any, the last, or always
    capped: bool = True  # a checker cannot give a case more than case_points
    # A checker's points, under the rule "all": the worst case counts, or only multipliers do,
    # or the group is pass-fail and they are refused.
    checker_points: Literal["worst", "multipliers", "refused"] = "worst"


class Generator(NamedTuple):
    path: Path
    shapes: tuple[str, ...] = ("",)
    small_size: int = 100
    max_size: int = 100


class Expectation(NamedTuple):
    """The verdicts that a program which comes with the problem may get, and must get."""

    name: str
    path: Path
    required: frozenset[Verdict]
    permitted: frozenset[Verdict] = frozenset(Verdict)
    cases: str = ""  # a regular expression, if only some cases are meant
    score: tuple[float, float] | None = None
    message: str = ""
    language: str = ""
    entrypoint: str = ""  # the file or class that starts it
    partial: bool = False  # passes overall, below the full score
    bounds_time: bool = False  # the time limit is inferred from it


class About(NamedTuple):
    title: str = ""
    ref: str = ""
    judge: str = ""
    url: str = ""
    difficulty: int = 0
    technique: str = ""
    tags: tuple[str, ...] = ()
    signature: str = ""


class NamedFiles(NamedTuple):
    """What the program must use in place of stdin and stdout."""

    input: str = ""
    output: str = ""


class Checking(NamedTuple):
    """How an output is judged."""

    comparison: Comparison = Comparison()
    checker: Path | None = None
    interactor: Path | None = None
    testlib: bool = False  # the protocol of either; else that of Kattis
    clean_text: bool = True  # how a test file was saved makes no difference
    full_points: float | None = None  # what the checker gives for a wholly right output
    files: NamedFiles = NamedFiles()
    interactive: bool = False  # stated so, whether or not there is an interactor
    passes: int = 1  # how often the checker may have the program run on a case
    any_status: bool = False  # a program that ends by itself is judged by its output alone

    @property
    def protocol(self) -> str:
        return "testlib" if self.testlib else "kattis"


class Programs(NamedTuple):
    """What the author wrote to make and to test the cases."""

    solution: Path | None = None
    brute: Path | None = None
    generator: Generator | None = None
    validators: tuple[Path, ...] = ()
    expectations: tuple[Expectation, ...] = ()
    invalid: tuple[str, ...] = ()  # inputs that the validators must reject

    def approaches(self) -> list[Expectation]:
        """The other programs that are right, if perhaps too slow."""
        right = ("approaches/", "accepted/", "time_limit_exceeded/", "brute_force/")
        return [other for other in self.expectations if other.name.startswith(right)]


class Timing(NamedTuple):
    """How a time limit follows from the accepted submissions."""

    accepted_factor: float
    resolution: float


class Package(NamedTuple):
    """What only a Kattis or Polygon package has."""

    timing: Timing | None = None  # while the time limit is still to be inferred
    included: Path | None = None  # files to lay over every submission
    constants: tuple[tuple[str, str], ...] = ()
    kattis: bool = True


class Rules(NamedTuple):
    """What a teacher adds to a program, and demands of it."""

    provided: tuple[Path, ...] = ()
    flags: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    unit_tests: tuple[Path, str] | None = None  # the file, and what only a pass prints


class Unused(NamedTuple):
    """A file that looks like a test or a checker, and plays no part in judging."""

    file: str  # below the problem's folder
    reason: str

    def below(self, folder: str) -> "Unused":
        return self._replace(file=f"{folder}/{self.file}")


class Problem(NamedTuple):
    name: str
    path: Path
    cases: tuple[Case, ...]
    scoring: Group
    limits: Limits = Limits()
    about: About = About()
    checking: Checking = Checking()
    programs: Programs = Programs()
    package: Package | None = None
    unused: tuple[Unused, ...] = ()
    warnings: tuple[str, ...] = ()
    unanswered: tuple[Case, ...] = ()  # the user's own inputs, which are run and shown
    rules: Rules = Rules()

    @property
    def by_kattis_rules(self) -> bool:
        return self.package is not None and self.package.kattis

    def with_limits(
        self, time: float | None = None, memory: int | None = None, output: int | None = None
    ) -> "Problem":
        """Those that are given replace the problem's own. A given time is no longer inferred."""
        own = self.limits
        limits = Limits(time or own.time, memory or own.memory, output or own.output)
        package = self.package._replace(timing=None) if self.package and time else self.package
        return self._replace(limits=limits, package=package)

    def narrowed(self, cases: Sequence[Case]) -> "Problem":
        """Each case gets an equal share. A checker's absolute scores fit only the whole problem."""
        parts = tuple(
            Group("", (case.name,), FULL_SCORE / len(cases), checker_points="multipliers")
            for case in cases
        )
        return self._replace(cases=tuple(cases), scoring=Group("", parts, FULL_SCORE, "sum"))

    def only_shown(self) -> "Problem":
        """For several right answers and no checker: no case can be judged."""
        if self.checking.checker or self.checking.interactor:
            return self
        unanswered = (*self.cases, *self.unanswered)
        return self._replace(cases=(), scoring=equal_shares(()), unanswered=unanswered)

    def recompared(self, change: Callable[[Comparison], Comparison]) -> "Problem":
        """Each case keeps what the change leaves of its own rules."""
        cases = tuple(case._replace(comparison=change(case.comparison)) for case in self.cases)
        checking = self.checking._replace(comparison=change(self.checking.comparison))
        return self._replace(cases=cases, checking=checking)

    def generated(self, recipe: Recipe) -> Case:
        name = "generator " + " ".join(recipe.arguments())
        return Case(name, comparison=self.checking.comparison, recipe=recipe)


def equal_shares(cases: Sequence[Case]) -> Group:
    names = tuple(case.name for case in cases)
    return Group("", names, FULL_SCORE, "sum", FULL_SCORE / max(len(names), 1))
