"""Collects one student's files out of folders and zips, within that student's limits."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from roundtable.building.source import BUILD_FOLDERS
from roundtable.grading.intake.adjustment import Adjustment
from roundtable.grading.intake.layouts import Claim
from roundtable.support.archive import Budget, normal_name, unpack
from roundtable.support.errors import JudgeError, explain
from roundtable.support.files import children

STUDENT_MIB, STUDENT_FILES = 64, 2000
DEEPEST_ZIP, DEEPEST_FOLDER = 3, 20


class Student(NamedTuple):
    name: str
    id: str = ""
    full_name: str = ""
    files: tuple[tuple[str, str], ...] = ()  # the name as handed in, and where it is now
    late: bool = False
    time: datetime | None = None
    notes: tuple[str, ...] = ()
    fault: str = ""  # why none of it can be graded
    missing: bool = False  # on the roster, but not in the download
    roster_id: str = ""
    worksheet_id: str = ""
    group: str = ""
    stated_late: bool | None = None  # in the roster
    extension: str = ""
    days_late: float | None = None  # as the teacher gives them
    overdue: timedelta | None = None  # None if on time, or if only `late` is known
    late_doubt: str = ""  # why the penalty cannot be told
    listed_ids: tuple[str, ...] = ()  # all that the lists know this student by
    folder: str = ""  # in Moodle's download
    adjustment: Adjustment = Adjustment()


def merged(entries: Sequence[Student]) -> Student:
    """One student out of several entries. Each folder's files stay below its name."""
    if len(entries) == 1:
        return entries[0]
    first = max(entries, key=lambda entry: bool(entry.id))
    files = [
        (name if entry is first and entry.id else _below(entry.name, name), path)
        for entry in entries
        for name, path in entry.files
    ]
    notes = [note for entry in entries for note in entry.notes]
    notes.append(f"joined from {', '.join(entry.name for entry in entries)}")
    fault = next((entry.fault for entry in entries if entry.fault), "")
    if len(files) > STUDENT_FILES:
        fault = f"more files than the limit of {STUDENT_FILES:,}"
    return first._replace(
        files=tuple(files),
        late=any(entry.late for entry in entries),
        notes=tuple(dict.fromkeys(notes)),
        fault=fault,
        missing=all(entry.missing for entry in entries),
    )


def _below(entry: str, file: str) -> str:
    return file if file.startswith(entry) else f"{entry}/{file}"


def entries_of(folder: Path) -> dict[str, Path]:
    return {normal_name(os.fsencode(path.name)): path for path in children(folder)}


class Gatherer:
    def __init__(self, scratch: Callable[[], Path], whole_class: Budget) -> None:
        self.scratch = scratch
        self.whole_class = whole_class
        self.budget = Budget(STUDENT_MIB, STUDENT_FILES)
        self.notes: list[str] = []

    def files(self, name: str, path: Path, zips: int = 0) -> Iterator[tuple[str, str]]:
        if name.count("/") > DEEPEST_FOLDER:
            raise JudgeError(f"folders nest deeper than the limit of {DEEPEST_FOLDER}")
        if path.is_symlink() or not (path.is_file() or path.is_dir()):
            self.notes.append(f"{name or path.name} is a link or a special file, and was ignored")
        elif path.is_dir():
            for inner, inner_path in entries_of(path).items():
                self.budget.spend("the submission", 0, zips == 0)
                if not (re.fullmatch(BUILD_FOLDERS, inner) and inner_path.is_dir()):
                    yield from self.files(f"{name}/{inner}".lstrip("/"), inner_path, zips)
        elif name.lower().endswith(".zip"):
            if zips == DEEPEST_ZIP:
                raise JudgeError(f"{name}: zips nest deeper than the limit of {DEEPEST_ZIP}")
            folder = self.scratch()
            skipped = unpack(path, folder, [self.budget, self.whole_class], label=name)
            self.notes += [
                f"{entry} in {name} {why}, and was ignored" for entry, why in skipped.items()
            ]
            yield from self.files(name[:-4], folder, zips + 1)
        else:
            yield name, str(path)


def student_of(items: Sequence[tuple[Claim, Path]], gatherer: Gatherer) -> Student:
    times = {claim.time for claim, _ in items if claim.time}
    latest = max(times, default=None)
    if len(times) > 1:
        gatherer.notes.append(f"the last of {len(times)} attempts was graded")
    claim = items[0][0]
    student = Student(
        claim.student,
        claim.id,
        claim.full_name,
        late=any(c.late for c, _ in items),
        time=latest,
        folder=claim.folder,
    )
    try:
        found = [
            file
            for claim, path in items
            if claim.file is not None and claim.time == latest
            for file in gatherer.files(claim.file, path)
        ]
    except (JudgeError, OSError) as error:
        return student._replace(fault=explain(error))
    return student._replace(files=tuple(found), notes=tuple(gatherer.notes))
