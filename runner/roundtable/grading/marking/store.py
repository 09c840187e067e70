"""results.sqlite: each result as it arrives, under hashes of the program and of the case."""

import contextlib
import fcntl
import json
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from roundtable.model.results import CaseResult, Difference
from roundtable.model.verdict import Verdict
from roundtable.support import written
from roundtable.support.errors import JudgeError
from roundtable.support.files import children, digest

FILE = "results.sqlite"
VERSION = 2
BUILD = "build"  # in place of a case's key: the program did not compile, or could not be judged
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS results (
    program TEXT, test TEXT, settled INTEGER, result TEXT, checksum TEXT,
    PRIMARY KEY (program, test));
CREATE TABLE IF NOT EXISTS version_1_results (
    program TEXT, test TEXT, settled INTEGER, result TEXT, PRIMARY KEY (program, test));
PRAGMA user_version = {VERSION};
"""
_FROM_VERSION_1 = "ALTER TABLE results RENAME TO version_1_results; DROP TABLE written;"
_MACHINE_FAULTS = tuple(
    f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "PERM", "READONLY")
)
_BYTES = ("stderr", "input", "answer", "output", "transcript", "score", "score_multiplier")


class Stored(NamedTuple):
    result: CaseResult
    settled: bool  # else it is to be run again, alone


def _encode(result: CaseResult) -> str:
    fields = {key: value for key, value in result._asdict().items() if value not in (None, b"")}
    return json.dumps(fields, default=lambda raw: raw.decode("latin-1"))


def _decode(text: str) -> CaseResult:
    fields = json.loads(text)
    fields |= {key: fields[key].encode("latin-1") for key in _BYTES if key in fields}
    if "difference" in fields:
        fields["difference"] = Difference.from_json(fields["difference"])
    return CaseResult(**fields | {"verdict": Verdict(fields["verdict"])})


class Store:
    def __init__(self, database: sqlite3.Connection, log: written.WrittenLog) -> None:
        self._database = database
        self._lock = threading.Lock()
        self.written = log.read
        self.will_write = log.add

    def _change(self, statement: str, rows: Iterable[Sequence[object]] = ((),)) -> None:
        with self._lock, self._database:
            self._database.executemany(statement, rows)

    def _ask(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()

    def results(self, program: str) -> dict[str, Stored]:
        """A damaged one is left out, and so judged again."""
        rows = self._ask(
            "SELECT test, settled, result, checksum FROM results WHERE program = ?", program
        )
        return {
            test: Stored(_decode(result), bool(settled))
            for test, settled, result, checksum in rows
            if checksum == digest(program, test, settled, result)
        }

    def save(self, program: str, results: dict[str, Stored]) -> None:
        rows = [
            (program, test, int(stored.settled), _encode(stored.result))
            for test, stored in results.items()
        ]
        self._change(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
            [(*row, digest(*row)) for row in rows],
        )

    def forget_judge_errors(self) -> None:
        """They get another try on every run."""
        self._change("DELETE FROM results WHERE instr(result, ?)", [('"verdict": "JE"',)])

    def forget_results(self) -> None:
        self._change("DELETE FROM version_1_results")
        self._change("DELETE FROM results")

    def has_version_1_results(self) -> bool:
        return bool(self._ask("SELECT 1 FROM version_1_results LIMIT 1"))

    def version_1_results(self, program: str) -> dict[str, CaseResult]:
        """The settled ones. They have no checksum, so only plain damage is noticed."""
        found = {}
        for test, result in self._ask(
            "SELECT test, result FROM version_1_results WHERE program = ? AND settled = 1", program
        ):
            with contextlib.suppress(ValueError, TypeError, LookupError, AttributeError):
                found[test] = _decode(result)
        return found

    def forget_version_1_results(self, programs: Iterable[str]) -> None:
        self._change("DELETE FROM version_1_results WHERE program = ?", zip(programs))


def _is_from_grading(folder: Path) -> bool:
    if (folder / FILE).exists() or (folder / written.FILE).exists():
        return True
    # Version 1 kept no other record than results.sqlite.
    return all(
        (folder / name).exists() for name in ("grades.csv", "report.html", "moodle.csv", "feedback")
    )


def _prepare(database: sqlite3.Connection, path: Path, log: written.WrittenLog) -> None:
    database.text_factory = lambda raw: raw.decode(errors="replace")
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise JudgeError(f"{path}: written by a newer Roundtable")
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
    if version == 1:
        for name, sha256 in database.execute("SELECT path, sha256 FROM written").fetchall():
            log.add(str(name), str(sha256))
    database.executescript(f"BEGIN; {_FROM_VERSION_1 if version == 1 else ''} {_SCHEMA} COMMIT;")


@contextlib.contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    path = folder / FILE
    if children(folder) and not _is_from_grading(folder):
        raise JudgeError(
            f"{folder}: holds files that are not from grading; name a new or empty folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    lease = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lease, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise JudgeError(f"{folder}: another run is grading into it") from None
        log = written.WrittenLog(folder)
        with contextlib.closing(sqlite3.connect(path, check_same_thread=False)) as database:
            try:
                _prepare(database, path, log)
            except UnicodeDecodeError:  # SQLite's own message quotes the damage
                raise sqlite3.DatabaseError("it is damaged") from None
            yield Store(database, log)
    except sqlite3.Error as error:
        machine = getattr(error, "sqlite_errorname", "").startswith(_MACHINE_FAULTS)
        hint = "" if machine else "; delete it to judge everything again"
        raise JudgeError(f"{path}: {error}{hint}") from None
    finally:
        os.close(lease)
