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
from roundtable.support.errors import JudgeError
from roundtable.support.files import children

FILE = "results.sqlite"
VERSION = 1
BUILD = "build"  # in place of a case's key: the program did not compile, or could not be judged
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS results (
    program TEXT, test TEXT, settled INTEGER, result TEXT, PRIMARY KEY (program, test));
CREATE TABLE IF NOT EXISTS written (path TEXT, sha256 TEXT, PRIMARY KEY (path, sha256));
PRAGMA user_version = {VERSION};
COMMIT;
"""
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
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._lock = threading.Lock()

    def _change(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self._lock, self._database:
            self._database.executemany(statement, rows)

    def _ask(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()

    def results(self, program: str) -> dict[str, Stored]:
        rows = self._ask("SELECT test, result, settled FROM results WHERE program = ?", program)
        return {test: Stored(_decode(result), bool(settled)) for test, result, settled in rows}

    def save(self, program: str, results: dict[str, Stored]) -> None:
        rows = [
            (program, test, stored.settled, _encode(stored.result))
            for test, stored in results.items()
        ]
        self._change("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", rows)

    def forget_judge_errors(self) -> None:
        """They get another try on every run."""
        self._change(
            "DELETE FROM results WHERE json_extract(result, '$.verdict') = ?", [(Verdict.JE,)]
        )

    def written(self) -> dict[str, set[str]]:
        """The hashes that each output file has had from us."""
        found: dict[str, set[str]] = {}
        for path, sha256 in self._ask("SELECT path, sha256 FROM written"):
            found.setdefault(path, set()).add(sha256)
        return found

    def will_write(self, path: str, sha256: str) -> None:
        self._change("INSERT OR IGNORE INTO written VALUES (?, ?)", [(path, sha256)])


@contextlib.contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    path = folder / FILE
    if not path.exists() and children(folder):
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
        with contextlib.closing(sqlite3.connect(path, check_same_thread=False)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise JudgeError(f"{path}: written by a newer Roundtable")
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;" + _SCHEMA
            )
            yield Store(database)
    except sqlite3.Error as error:
        hint = (
            "" if isinstance(error, sqlite3.OperationalError) else "; move it away to grade afresh"
        )
        raise JudgeError(f"{path}: {error}{hint}") from None
    finally:
        os.close(lease)
