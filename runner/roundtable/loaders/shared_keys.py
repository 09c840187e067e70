"""The keys that problem folders, workspaces and assignments spell the same way."""

from typing import Annotated, Literal

from msgspec import Meta, field

from roundtable.loaders.common import COMPARISONS
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, Comparison, Problem
from roundtable.support.schema import Keys, Number

Seconds = Annotated[float, Meta(ge=0.001, le=LONGEST_TIME_LIMIT)]
Mebibytes = Annotated[int, Meta(ge=1, le=LARGEST_MEMORY_LIMIT)]


class StatedLimits(Keys, frozen=True):
    time: Annotated[Seconds | None, Meta(description="Seconds of CPU for one case.")] = None
    memory: Annotated[Mebibytes | None, Meta(description="MiB of memory.")] = None
    output: Annotated[Mebibytes | None, Meta(description="MiB of output.")] = None

    def applied_to(self, problem: Problem) -> Problem:
        return problem.with_limits(self.time, self.memory, self.output)


class Tolerance(Keys, frozen=True):
    error: Annotated[
        Number, Meta(description="The error allowed in a number, absolute or relative.")
    ] = field(name="float")


Compare = Literal["tokens", "exact", "ignore-case"] | Tolerance


def comparison(compare: Compare) -> Comparison:
    if isinstance(compare, Tolerance):
        return Comparison(absolute=compare.error, relative=compare.error)
    return COMPARISONS[compare]
