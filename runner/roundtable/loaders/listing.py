"""Lists the files of a folder of tests, and says what it passed over."""

import os
from collections import deque
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from roundtable.loaders.file_names import has_test_extension
from roundtable.model.problem import Unused
from roundtable.support.errors import JudgeError
from roundtable.support.files import is_junk

_DEEPEST = 20
_GLANCE_DEPTH = 2
_MOST_FILES = 200_000
_TOOLS_FOLDERS = frozenset(("node_modules", "CMakeFiles", "lost+found"))
_TOOLS_MARKS = frozenset(("pyvenv.cfg", "CACHEDIR.TAG"))
_EXTRAS = (".args", ".files")
_POLYGON_SELF_TESTS = ("checker-tests", "validator-tests")


class Listing(NamedTuple):
    folder: Path
    files: list[str]  # paths below the folder, sorted
    unused: list[Unused]
    extras: list[str]  # each NAME.args and NAME.files that has its NAME.in


def _hides_a_test(entry: os.DirEntry[str]) -> bool:
    if not entry.name.startswith(".") or entry.name.startswith(("._", ".#")):
        return False
    try:
        return any(map(has_test_extension, os.listdir(entry) if entry.is_dir() else [entry.name]))
    except OSError:
        return False


def _has_input(entry: os.DirEntry[str]) -> bool:
    stem, _, ending = entry.path.rpartition(".")
    return entry.is_dir() == (ending == "files") and os.path.isfile(f"{stem}.in")


class _Walk:
    def __init__(self, folder: Path, ignored: Collection[Path], thorough: bool) -> None:
        self.listing = Listing(folder, [], [], [])
        self.top = os.path.realpath(folder)
        self.ignored = {os.path.realpath(path) for path in ignored}
        self.thorough = thorough
        self.waiting = deque([("", self.top)])  # links go last, so that real names win
        self.seen: set[str] = set()

    def run(self) -> Listing:
        while self.waiting:
            prefix, real = self.waiting.popleft()
            if real in self.seen or (prefix and Path(self.top).is_relative_to(real)):
                self.pass_over(prefix, "a link back to a folder that is read already")
                continue
            self.seen.add(real)
            try:
                self.read(prefix, real)
            except OSError as error:
                self.refuse(prefix, error.strerror or "cannot be read")
            if len(self.listing.files) + len(self.seen) > _MOST_FILES:
                self.refuse("", f"more than the limit of {_MOST_FILES:,} files")
                break
        self.listing.files.sort()
        return self.listing

    def refuse(self, name: str, why: str) -> None:
        if self.thorough:
            raise JudgeError(f"{self.listing.folder / name}: {why}")

    def pass_over(self, name: str, why: str) -> None:
        self.listing.unused.append(Unused(name, why))

    def read(self, prefix: str, real: str) -> None:
        entries = list(os.scandir(real))
        if prefix and any(entry.name in _TOOLS_MARKS for entry in entries):
            return
        for entry in entries:
            name = prefix + entry.name
            if is_junk(entry.name):
                if _hides_a_test(entry):
                    self.pass_over(name, "its name starts with a dot")
            elif self.ignored and entry.path in self.ignored:
                continue
            elif entry.is_symlink() and not os.path.exists(entry):
                self.pass_over(name, "a broken link")
            elif entry.name.endswith(_EXTRAS) and _has_input(entry):
                self.listing.extras.append(name)
            elif entry.name.endswith(".args"):
                self.pass_over(name, "without its NAME.in, which may be empty")
            elif not entry.is_dir():
                self.listing.files.append(name)
            elif entry.name not in _TOOLS_FOLDERS:
                self.enter(entry, name + "/")

    def enter(self, entry: os.DirEntry[str], prefix: str) -> None:
        if entry.name in _POLYGON_SELF_TESTS:
            self.pass_over(prefix, "tests of a checker or validator, not of a solution")
        elif prefix.count("/") > (_DEEPEST if self.thorough else _GLANCE_DEPTH):
            self.refuse(prefix, f"folders nest more than {_DEEPEST} deep")
        elif not entry.is_symlink():
            self.waiting.appendleft((prefix, entry.path))
        elif (real := os.path.realpath(entry)) not in self.ignored:
            self.waiting.append((prefix, real))


def list_files(folder: Path, ignored: Collection[Path] = ()) -> Listing:
    """Follows links. A folder that cannot be read is an error, since it may hold tests."""
    return _Walk(folder, ignored, True).run() if folder.is_dir() else Listing(folder, [], [], [])


def glance(folder: Path, ignored: Collection[Path] = ()) -> Listing:
    """The upper levels of a folder where no tests are expected."""
    return _Walk(folder, ignored, False).run()
