"""The keys that problem folders, workspaces and assignments spell the same way."""

from typing import Annotated, Literal

from msgspec import Meta, field

from roundtable.loaders.checking import with_comparison
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Problem
from roundtable.support.errors import JudgeError
from roundtable.support.schema import Keys, Number

Seconds = Annotated[float, Meta(ge=0.001, le=LONGEST_TIME_LIMIT)]
Mebibytes = Annotated[int, Meta(ge=1, le=LARGEST_MEMORY_LIMIT)]


class StatedLimits(Keys, frozen=True):
    time: Annotated[Seconds | None, Meta(description="Seconds of CPU for one case.")] = None
    memory: Annotated[Mebibytes | None, Meta(description="MiB of memory.")] = None
    output: Annotated[Mebibytes | None, Meta(description="MiB of output.")] = None

    def applied_to(self, problem: Problem) -> Problem:
        return problem.with_limits(self.time, self.memory, self.output)


_Text = Literal["tokens", "exact", "ignore-case"]


class Tolerance(Keys, frozen=True):
    either: Annotated[
        Number | None, Meta(description="The error allowed in a number, absolute or relative.")
    ] = field(name="float", default=None)
    absolute: Annotated[Number | None, Meta(description="The absolute error allowed.")] = None
    relative: Annotated[
        Number | None, Meta(description="The error allowed, as a fraction of the answer.")
    ] = None
    text: Annotated[_Text | None, Meta(description="How all else is compared.")] = None


Compare = _Text | Tolerance


def with_compare(problem: Problem, compare: Compare, where: object) -> Problem:
    """`where` is the file that holds the key."""
    if not isinstance(compare, Tolerance):
        return with_comparison(problem, compare)
    errors = compare.either, compare.absolute, compare.relative
    if errors == (None, None, None):
        raise JudgeError(f"{where}: compare: needs float, absolute or relative")
    return with_comparison(problem, compare.text, *errors)
