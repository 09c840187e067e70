"""A bounded store of folders, each named by a hash of what made it.

An entry is made in its run's own folder and renamed into place, so it is whole or absent.
A manifest catches later damage. Nothing that a live run has used is evicted.
"""

import contextlib
import fcntl
import json
import os
import shutil
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from roundtable.support.errors import JudgeError

_MANIFEST = ".manifest"
_CHECKED_BYTES = 4 << 20
_DEFAULT_LIMIT_MIB = 4096


def _inventory(folder: Path) -> dict[str, list[int]]:
    """Size, time and a checksum of the start: cheap enough for every use."""
    found = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            if name != _MANIFEST:
                path = os.path.join(parent, name)
                with open(path, "rb") as file:
                    stat = os.fstat(file.fileno())
                    checksum = zlib.crc32(file.read(min(stat.st_size, _CHECKED_BYTES)))
                facts = [stat.st_size, stat.st_mtime_ns, stat.st_mode, checksum]
                found[path[len(str(folder)) :]] = facts
    return found


def _size(folder: Path) -> int:
    paths = (os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return sum(os.lstat(path).st_size + 4096 for path in paths)


def _open_to_all(folder: Path) -> None:
    """Isolated programs run as another user. The cache's root keeps real users out."""
    for parent, _, names in os.walk(folder):
        os.chmod(parent, 0o755)
        for path in (Path(parent, name) for name in names):
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    with path.open("ab") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def size_limit() -> int:
    mebibytes = os.environ.get("ROUNDTABLE_CACHE_MIB") or str(_DEFAULT_LIMIT_MIB)
    if not mebibytes.isdecimal():
        raise JudgeError(f"ROUNDTABLE_CACHE_MIB: {mebibytes} is not a whole number")
    return int(mebibytes) << 20


class Cache:
    def __init__(self, root: Path) -> None:
        self.root = root / "v1"
        self._guard = threading.Lock()
        self._run: tuple[Path, int] | None = None
        self._grew = False
        self._closed = False

    def has(self, key: str) -> bool:
        """A quick look, which does not notice damage."""
        return (self.root / "entries" / key).is_dir()

    def find(self, key: str) -> Path | None:
        self._run_folder()
        entry = self.root / "entries" / key
        try:
            os.utime(entry)
            intact = json.loads((entry / _MANIFEST).read_bytes()) == _inventory(entry)
        except (OSError, ValueError):
            return None
        return entry if intact else None

    def obtain(self, key: str, make: Callable[[Path], object]) -> Path:
        """The entry, which `make` fills if nobody has yet."""
        if found := self.find(key):
            return found
        lock = self.root / "locks" / key
        with _locked(lock):
            try:
                return self.find(key) or self._store(key, make)
            finally:
                lock.unlink(missing_ok=True)

    def scratch(self) -> Path:
        """An empty folder that goes when this run ends, however it ends."""
        folder = self._run_folder() / os.urandom(8).hex()
        folder.mkdir()
        folder.chmod(0o755)
        return folder

    @contextlib.contextmanager
    def temporary(self) -> Iterator[Path]:
        folder = self.scratch()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @contextlib.contextmanager
    def transient(self) -> Iterator["Cache"]:
        """A cache for what is needed once: its entries go when the block ends."""
        with self.temporary() as folder:
            yield _TransientCache(self, folder)

    def shared(self, name: str) -> Path:
        """A folder for a compiler that keeps a cache of its own."""
        self._run_folder()
        folder = self.root / "shared" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def admit_others(self) -> None:
        """To the entries whose names they know. What else this process writes stays private."""
        os.umask(0o066)
        for folder in (self._run_folder(), self.root / "runs", self.root / "entries", self.root):
            folder.chmod(0o711)
        (self.root / "locks").chmod(0o700)

    def discard(self, entry: Path) -> None:
        with self.temporary() as bin_, contextlib.suppress(FileNotFoundError):
            entry.rename(bin_ / "entry")

    def size(self) -> int:
        return _size(self.root / "entries")

    def close(self) -> None:
        with self._guard:
            self._closed = True
        self.end_run()

    def end_run(self) -> None:
        """Clears away the scratch folders, and trims the store. The next use starts a new run."""
        with self._guard:
            run, self._run = self._run, None
        if run is None:
            return
        folder, lease = run
        shutil.rmtree(folder, ignore_errors=True)
        os.close(lease)
        if self._grew:
            with contextlib.suppress(OSError), _locked(self.root / "lock"):
                self._trim()

    def _store(self, key: str, make: Callable[[Path], object]) -> Path:
        entry = self.root / "entries" / key
        with self.temporary() as draft:
            make(draft)
            _open_to_all(draft)
            (draft / _MANIFEST).write_text(json.dumps(_inventory(draft)))
            with (self.root / "ledger").open("ab") as ledger:
                ledger.write(b"%d\n" % _size(draft))
            self._grew = True
            if not self.find(key):
                self.discard(entry)
                try:
                    draft.rename(entry)
                except OSError:
                    if not self.find(key):
                        raise
        return entry

    def _run_folder(self) -> Path:
        with self._guard:
            if self._closed:  # a thread that Ctrl-C caught while it started outlives its pool
                raise JudgeError("the cache is closed")
            if self._run is None:
                size_limit()
                try:
                    self._run = self._start_run()
                except OSError as error:
                    raise JudgeError(
                        f"{self.root.parent}: cannot use it as the cache ({error.strerror}); "
                        "set ROUNDTABLE_CACHE to another folder"
                    ) from None
            return self._run[0]

    def _start_run(self) -> tuple[Path, int]:
        self.root.mkdir(0o700, parents=True, exist_ok=True)
        for name in ("entries", "locks", "runs"):
            (self.root / name).mkdir(exist_ok=True)
        with _locked(self.root / "lock"):
            self._oldest_live_run()
            folder = self.root / "runs" / f"{time.time_ns()}-{os.urandom(4).hex()}"
            folder.mkdir()
            lease = os.open(folder, os.O_RDONLY)
            fcntl.flock(lease, fcntl.LOCK_EX)
        return folder, lease

    def _oldest_live_run(self) -> float:
        """When it began. Also clears away what killed runs have left."""
        oldest = float("inf")
        for folder in (self.root / "runs").iterdir():
            with contextlib.suppress(FileNotFoundError):
                lease = os.open(folder, os.O_RDONLY)
                try:
                    fcntl.flock(lease, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder, ignore_errors=True)
                except BlockingIOError:
                    oldest = min(oldest, int(folder.name.split("-")[0]) / 1e9)
                finally:
                    os.close(lease)
        return oldest

    def _trim(self) -> None:
        """The ledger only ever overstates the size, and spares most runs a walk of the cache."""
        ledger = self.root / "ledger"
        limit = size_limit()
        if sum(int(line) for line in ledger.read_bytes().split() if line.isdigit()) <= limit:
            return
        in_use_since = self._oldest_live_run() - 1  # file times lag the clock
        entries = [(path.stat().st_mtime, path) for path in (self.root / "entries").iterdir()]
        kept = 0
        for used, entry in sorted(entries, reverse=True):
            size = _size(entry)
            if kept + size > limit * 0.8 and used < in_use_since:
                shutil.rmtree(entry, ignore_errors=True)
            else:
                kept += size
        ledger.write_bytes(b"%d\n" % kept)


class _TransientCache(Cache):
    def __init__(self, lasting: Cache, folder: Path) -> None:
        super().__init__(lasting.root.parent)
        self._folder = folder

    def obtain(self, key: str, make: Callable[[Path], object]) -> Path:
        entry = self.scratch()
        make(entry)
        _open_to_all(entry)
        return entry

    def _run_folder(self) -> Path:
        return self._folder
