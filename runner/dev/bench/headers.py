"""The library's headers beside well-known libraries that Debian packages."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dev.bench.stopwatch import PROGRAMS, Stopwatch, compile_cpp, table


class _Peer(NamedTuple):
    name: str
    library: str
    header: str


_PEERS = (
    _Peer("FLINT", "flint", "flint/nmod_poly.h"),
    _Peer("libdivsufsort", "divsufsort", "divsufsort.h"),
    _Peer("LEMON", "lemon", "lemon/smart_graph.h"),
)


def _is_installed(peer: _Peer) -> bool:
    command = "g++", "-E", "-xc++", "-include", peer.header, "/dev/null"
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _rows(peer: _Peer, rounds: int, folder: Path) -> Iterator[tuple[str, ...]]:
    source = PROGRAMS / f"beside_{peer.library}.cpp"
    # LEMON does not compile as C++20.
    program = compile_cpp(source, folder / peer.library, "-std=gnu++17", f"-l{peer.library}")
    for line in subprocess.check_output([program, str(rounds)], text=True).splitlines():
        work, *times = line.split("\t")
        ours, theirs = map(float, times)
        yield work, f"{ours:.0f}", peer.name, f"{theirs:.0f}", f"{theirs / ours:.2f}"


def headers(watch: Stopwatch, folder: Path) -> None:
    rows: list[tuple[str, ...]] = []
    for peer in _PEERS:
        if _is_installed(peer):
            rows += _rows(peer, watch.rounds, folder)
        else:
            print(f"\n{peer.name} is left out: install lib{peer.library}-dev.")
    table("Headers beside Debian's libraries", ("", "our ms", "peer", "its ms", "ratio"), rows)
