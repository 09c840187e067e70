"""Seeded choices of what to ask a generator for."""

import random
from collections.abc import Iterable

from roundtable.model.problem import Case, Generator, Problem, Recipe


def geometric(low: int, high: int, steps: int) -> list[int]:
    """From low to high, each a fixed multiple of the one before."""
    if steps < 2:
        return [high]
    sizes = (round(low * (high / low) ** (step / (steps - 1))) for step in range(steps - 1))
    return [*(min(max(size, low), high) for size in sizes), high]


def recipes(generator: Generator, sizes: Iterable[int], seed: int) -> list[Recipe]:
    """One for each size, taking the shapes in turn."""
    source = random.Random(seed)
    shapes = generator.shapes
    return [
        Recipe(source.getrandbits(31), size, shapes[turn % len(shapes)])
        for turn, size in enumerate(sizes)
    ]


def cases(problem: Problem, sizes: Iterable[int], seed: int) -> list[Case]:
    assert problem.programs.generator
    return [
        problem.generated(recipe) for recipe in recipes(problem.programs.generator, sizes, seed)
    ]
