"""Runs the native matcher, and reads its reply (native/similarity/exchange.hpp)."""

import itertools
import shutil
from array import array
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.execution.executor_build import matcher_binary
from roundtable.grading.similarity.programs import Program
from roundtable.grading.similarity.request import encoded, encoded_in_shares
from roundtable.judging.engine import Engine
from roundtable.support.errors import JudgeError


class Match(NamedTuple):
    """One statement that both programs have, by the offsets of its first and last token."""

    passage: int
    first: tuple[int, int]
    second: tuple[int, int]


class Pair(NamedTuple):
    first: int  # an index into the programs
    second: int
    score: float
    matches: Sequence[Match] = ()


def _matches(words: Sequence[str]) -> list[Match]:
    columns = (map(int, words[column::5]) for column in range(5))
    return [Match(passage, (a, b), (c, d)) for passage, a, b, c, d in zip(*columns, strict=True)]


class Comparison(NamedTuple):
    programs: Sequence[Program]
    reply: Path  # it stays on disk, since 2,000 programs make two million pairs

    def rows(self) -> Iterator[list[str]]:
        """The pairs as the matcher wrote them, which is several times quicker to go through."""
        with self.reply.open() as lines:
            yield from map(str.split, itertools.islice(lines, 1, None))

    def pairs(self) -> Iterator[Pair]:
        """The highest score first."""
        for first, second, score, *details in self.rows():
            yield Pair(int(first), int(second), float(score), _matches(details) if details else ())

    def without_own_code(self) -> list[str]:
        """Those that score 0 with every other."""
        with self.reply.open() as lines:
            return [self.programs[int(index)].name for index in next(lines).split()]


def compare(
    engine: Engine,
    programs: Sequence[Program],
    starter: Program,
    listed: int,
    detailed: int,
    progress: Callable[[int], None] = lambda _: None,
) -> Comparison:
    """Lists so many pairs, or all for 0. The first `detailed` come with their matches."""
    binary = matcher_binary(engine.cache, engine.processes, engine.notify)
    folder = engine.cache.scratch()
    # A student may keep all of the starter's files, or only one.
    alone = [Program(name, {name: text}) for name, text in starter.files.items()]
    with (folder / "request").open("w+b") as request, (folder / "reply").open("wb") as reply:
        request.write(array("I", (listed, detailed)))
        request.write(encoded((starter, *alone), is_starter=True))
        done = 0
        for count, words in encoded_in_shares(engine, programs):
            request.write(words)
            progress(done := done + count)
        request.flush()
        request.seek(0)
        with engine.processes.start([binary], stdin=request.fileno()) as process:
            assert process.stdout and process.stderr
            shutil.copyfileobj(process.stdout, reply)
            said = process.stderr.read().decode(errors="replace").strip()
            process.wait()
    if process.returncode != 0:
        raise JudgeError(f"the matcher failed: {said or f'status {process.returncode}'}")
    return Comparison(programs, folder / "reply")
