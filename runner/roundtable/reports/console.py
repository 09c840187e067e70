"""The terminal: colour and a progress line when there is one, plain text when piped."""

import contextlib
import json
import os
import sys
import threading
import time
from collections.abc import Iterator, Mapping

from roundtable.support.display import printable

_COLOURS = {
    "red": "31",
    "green": "32",
    "yellow": "33",
    "magenta": "35",
    "bold": "1",
    "dim": "2",
    "mark": "1;4;31",
}
_BY_OUTCOME = {
    "AC": "green",
    "passed": "green",
    "ok": "green",
    "missing": "yellow",
    "JE": "magenta",
    "TLE": "yellow",
    "warning": "yellow",
    "skipped": "dim",
}
_BAR_WIDTH = 24
_PIPED_WIDTH = 160
JSON_VERSION = 1

Piece = str | tuple[str, str]  # text, perhaps with a style


def outcome(word: str, width: int = 0) -> Piece:
    return word.ljust(width), _BY_OUTCOME.get(word, "red")


class Console:
    """Escapes everything that it prints, so no file or program can steer the terminal."""

    def __init__(self) -> None:
        capable = os.environ.get("TERM") != "dumb"
        self.colour = capable and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._live = capable and sys.stderr.isatty()
        self.width = (sys.stdout.isatty() and os.get_terminal_size().columns) or _PIPED_WIDTH
        self._lock = threading.Lock()
        self._drawn_at = 0.0
        self._held: list[str] | None = None

    def line(self, *pieces: Piece) -> None:
        parts = []
        for piece in pieces:
            text, style = (piece, "") if isinstance(piece, str) else piece
            styled = self.colour and style and text
            parts.append(
                f"\x1b[{_COLOURS[style]}m{printable(text)}\x1b[0m" if styled else printable(text)
            )
        self.verbatim("".join(parts).rstrip(" ") + "\n")

    def verbatim(self, text: str) -> None:
        if self._held is not None:
            self._held.append(text)
            return
        self.clear()
        sys.stdout.write(text)
        sys.stdout.flush()

    @contextlib.contextmanager
    def paged(self) -> Iterator[None]:
        """What the block prints goes through the pager, if the terminal is too short for it."""
        if not (sys.stdout.isatty() and sys.stdin.isatty()):
            yield
            return
        self._held = []
        try:
            yield
        finally:
            text, self._held = "".join(self._held), None
        rows = sum(len(line) // self.width + 1 for line in text.splitlines())
        if rows < (os.get_terminal_size().lines or sys.maxsize):
            self.verbatim(text)
            return
        import pydoc

        self.clear()
        os.environ.setdefault("LESS", "FRX")  # as git does: with colour, and no blank screen after
        pydoc.pager(text)

    def source(self, text: str) -> None:
        """A file on stdout: byte for byte in a pipe."""
        self.verbatim(printable(text) if sys.stdout.isatty() else text)

    def json(self, fields: Mapping[str, object]) -> None:
        self.verbatim(json.dumps({"version": JSON_VERSION, **fields}) + "\n")

    def note(self, text: str) -> None:
        """To stderr, so that it stays out of a pipe."""
        self.clear()
        print(printable(text), file=sys.stderr, flush=True)

    def status(self, text: str) -> None:
        if self._live:
            width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            shown = printable(text).replace("\n", " ")[: width - 1]
            with self._lock:
                print(f"\r\x1b[K{shown}", end="", file=sys.stderr, flush=True)
                self._drawn_at = time.monotonic()

    def progress(self, done: int, total: int, what: str) -> None:
        if self._live and time.monotonic() - self._drawn_at > 0.05:
            filled = _BAR_WIDTH * min(done, total) // max(total, 1)
            self.status(f"{'━' * filled}{'·' * (_BAR_WIDTH - filled)} {done}/{total} {what}")

    def clear(self) -> None:
        with self._lock:
            if self._drawn_at:
                print("\r\x1b[K", end="", file=sys.stderr, flush=True)
                self._drawn_at = 0.0

    def restart(self) -> None:
        """An empty screen for the next round of --watch."""
        self.verbatim("\x1b[H\x1b[2J" if self.colour else "\n")
