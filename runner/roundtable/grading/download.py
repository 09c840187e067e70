"""Turns a course download into students, each with the files that they handed in."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from roundtable.building.languages import Languages
from roundtable.errors import JudgeError, explain
from roundtable.files import is_junk
from roundtable.grading import layouts
from roundtable.grading.layouts import Claim
from roundtable.loaders.archive import Budget, normal_name, unpack
from roundtable.text import natural_key

CLASS_MIB, CLASS_FILES = 2048, 100_000
STUDENT_MIB, STUDENT_FILES = 64, 2000
DEEPEST_ZIP, DEEPEST_FOLDER = 3, 20
_BUILD_FOLDERS = r"CMakeFiles|cmake-build-.*|node_modules|site-packages|venv|target"
_NOT_STUDENTS = r"(?i)readme(\.\w+)?|index\.html?|.*\.(csv|xlsx?|ya?ml)"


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


class Download(NamedTuple):
    layout: str
    students: list[Student]
    notes: list[str]


def _entries(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.iterdir() if not is_junk(path.name))
    return {normal_name(os.fsencode(path.name)): path for path in paths}


class _Gatherer:
    """Collects one student's files within that student's limits."""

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
            for inner, inner_path in _entries(path).items():
                self.budget.spend("the submission", 0, zips == 0)
                if not (re.fullmatch(_BUILD_FOLDERS, inner) and inner_path.is_dir()):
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


def _student(items: Sequence[tuple[Claim, Path]], gatherer: _Gatherer) -> Student:
    times = {claim.time for claim, _ in items if claim.time}
    latest = max(times, default=None)
    if len(times) > 1:
        gatherer.notes.append(f"the last of {len(times)} attempts was graded")
    claim = items[0][0]
    student = Student(
        claim.student, claim.id, claim.full_name, late=any(c.late for c, _ in items), time=latest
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


def _is_wrapper(name: str, folder: Path, languages: Languages) -> bool:
    """Whether a lone folder holds the class, rather than one student's work."""
    if folder.is_symlink() or not folder.is_dir() or layouts.LAYOUTS["moodle"]({name: folder}):
        return False
    inside = _entries(folder)
    stems = {Path(inner).stem.lower() for inner in inside}
    lone_program = len(inside) == 1 and languages.of_file(next(iter(inside))) is not None
    known_layout = layouts.recognise(inside, list(layouts.LAYOUTS))[0] != "plain"
    return known_layout or not (lone_program or stems & {"main", "solution", "src"})


def read_download(
    path: Path,
    layout: str | None,
    languages: Languages,
    scratch: Callable[[], Path],
    ignored: Collection[Path],
) -> Download:
    """`layout` may also be `single`: everything is one student's."""
    if not path.exists():
        raise JudgeError(f"{path}: no such folder or zip file")
    budget = Budget(CLASS_MIB, CLASS_FILES)
    root, skipped = path, {}
    if not path.is_dir():
        skipped = unpack(path, root := scratch(), [budget])
    if layout == "single":
        return Download(
            layout,
            [_student([(Claim(path.resolve().stem, ""), root)], _Gatherer(scratch, budget))],
            [],
        )

    def listed(folder: Path) -> dict[str, Path]:
        entries = _entries(folder)
        budget.spend(path, 0, len(entries) * path.is_dir())
        return {
            name: entry
            for name, entry in entries.items()
            if entry.resolve() not in ignored and not re.fullmatch(_NOT_STUDENTS, name)
        }

    entries = listed(root)
    while len(entries) == 1 and _is_wrapper(*(only := next(iter(entries.items()))), languages):
        root, entries = only[1], listed(only[1])
        skipped = {name.removeprefix(only[0] + "/"): why for name, why in skipped.items()}
    # An entry that could not be unpacked still shows that its student handed something in.
    lost = {
        name.split("/")[0]: root / ".lost" for name in skipped if not re.match(r"\.\.|/|\w:", name)
    }
    layout, claims = layouts.recognise(
        lost | entries, [layout] if layout else list(layouts.LAYOUTS)
    )
    grouped: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, claim in claims.items():
        grouped[claim.student, claim.id].append(name)
    namesakes = Counter(name for name, _ in grouped)
    students = []
    damage = defaultdict(list)
    for name, why in skipped.items():
        damage[name.split("/")[0]].append(f"{name} {why}, and was ignored")
    for (name, id_), names in grouped.items():
        gatherer = _Gatherer(scratch, budget)
        gatherer.notes += [note for entry in names for note in damage.pop(entry, [])]
        items = [
            (claims[n] if n in entries else claims[n]._replace(file=None), entries.get(n, root))
            for n in names
        ]
        student = _student(items, gatherer)
        students.append(
            student._replace(name=f"{name} ({id_})", full_name=name)
            if namesakes[name] > 1 and id_
            else student
        )
    budget.spend(path, 0, 0)
    if not students:
        raise JudgeError(f"{path}: no submissions here")
    students.sort(key=lambda student: natural_key(student.name))
    return Download(layout, students, [note for notes in damage.values() for note in notes])
