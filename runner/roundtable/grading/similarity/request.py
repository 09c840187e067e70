"""Programs as they go into the matcher's request (native/similarity/exchange.hpp).

Tokenising is most of a comparison's time and holds Python's lock, so a large class is shared out
among processes, each of which runs this module.
"""

import os
import pickle
import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from roundtable.grading.similarity.programs import Program
from roundtable.support.errors import JudgeError
from roundtable.support.paths import PACKAGE

if TYPE_CHECKING:
    from roundtable.judging.engine import Engine

SHARE_BYTES = 2 << 20  # about a second's work, which pays for starting a process


def encoded(programs: Iterable[Program], is_starter: bool = False) -> bytes:
    words = array("I")
    for program in programs:
        labels = (zlib.crc32(os.fsencode(text)) for text in (program.language(), program.team))
        tokens = program.tokens()
        words.extend((is_starter, *labels, len(tokens) // 2))
        words.fromlist(tokens)
    return words.tobytes()


def _shares(programs: Iterable[Program]) -> list[list[Program]]:
    shares: list[list[Program]] = []
    room = 0
    for program in programs:
        if room <= 0:
            shares.append([])
            room = SHARE_BYTES
        shares[-1].append(program)
        room -= sum(map(len, program.files.values()))
    return shares


def _encoded_elsewhere(engine: "Engine", programs: Sequence[Program]) -> bytes:
    path = engine.cache.scratch() / "programs"
    path.write_bytes(pickle.dumps(programs))
    # -P: the working folder may hold students' modules.
    command = [sys.executable, "-B", "-P", "-m", __name__, str(path)]
    places = {"PYTHONPATH": str(PACKAGE.parent), "PYTHONPYCACHEPREFIX": sys.pycache_prefix or ""}
    with engine.processes.start(command, environment=os.environ | places) as process:
        words, said = process.communicate()
    if process.returncode != 0:
        cause = said.decode(errors="replace").strip().rpartition("\n")[2]
        raise JudgeError(
            f"cannot read the programs from {programs[0].name} to {programs[-1].name}: "
            + (cause or f"status {process.returncode}")
        )
    return words


def encoded_in_shares(engine: "Engine", programs: Sequence[Program]) -> Iterator[tuple[int, bytes]]:
    """In order, each with the number of its programs."""
    shares = _shares(programs)
    if min(len(shares), engine.jobs) > 1:
        pieces = engine.map(lambda share: _encoded_elsewhere(engine, share), shares)
    else:
        pieces = map(encoded, shares)
    return zip(map(len, shares), pieces, strict=True)


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        sys.stdout.buffer.write(encoded(pickle.load(file)))
