"""Turns a course download into students, each with the files that they handed in."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from roundtable.building.languages import Languages
from roundtable.grading.assignment import Assignment
from roundtable.grading.intake import layouts
from roundtable.grading.intake.gathering import Gatherer, Student, entries_of, student_of
from roundtable.grading.intake.layouts import Claim
from roundtable.support.archive import Budget, unpack
from roundtable.support.errors import JudgeError
from roundtable.support.names import natural_key

CLASS_MIB, CLASS_FILES = 2048, 100_000
_NOT_STUDENTS = r"(?i)readme(\.\w+)?|index\.html?|.*\.(csv|xlsx?|ya?ml)"


class Download(NamedTuple):
    layout: str
    students: list[Student]
    notes: list[str]


def _is_wrapper(name: str, folder: Path, languages: Languages, assignment: Assignment) -> bool:
    """Whether a lone folder holds the class, rather than one student's work."""
    if folder.is_symlink() or not folder.is_dir() or layouts.LAYOUTS["moodle"]({name: folder}):
        return False
    inside = entries_of(folder)
    stems = {Path(inner).stem.lower() for inner in inside}
    lone_program = len(inside) == 1 and languages.of_file(next(iter(inside))) is not None
    known_layout = layouts.recognise(inside, list(layouts.LAYOUTS))[0] != "plain"
    usual_names = stems & {"main", "solution", "src"}
    return known_layout or not (lone_program or usual_names or assignment.is_one_students(inside))


def read_download(
    path: Path,
    layout: str | None,
    assignment: Assignment,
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
            [student_of([(Claim(path.resolve().stem, ""), root)], Gatherer(scratch, budget))],
            [],
        )

    def listed(folder: Path) -> dict[str, Path]:
        entries = entries_of(folder)
        budget.spend(path, 0, len(entries) if path.is_dir() else 0)
        return {
            name: entry
            for name, entry in entries.items()
            if entry.resolve() not in ignored and not re.fullmatch(_NOT_STUDENTS, name)
        }

    entries = listed(root)
    while len(entries) == 1:
        [(outer, folder)] = entries.items()
        if not _is_wrapper(outer, folder, languages, assignment):
            break
        root, entries = folder, listed(folder)
        skipped = {name.removeprefix(outer + "/"): why for name, why in skipped.items()}
    # An entry that could not be unpacked still shows that its student handed something in.
    lost = {
        name.split("/")[0]: root / ".lost" for name in skipped if not re.match(r"\.\.|/|\w:", name)
    }
    layout, claims = layouts.recognise(
        lost | entries, [layout] if layout else list(layouts.LAYOUTS)
    )
    grouped: dict[tuple[str, str], list[str]] = defaultdict(list)
    known_as = {claim.id: claim.student for claim in claims.values() if claim.id}
    for name, claim in claims.items():
        grouped[known_as.get(claim.id, claim.student), claim.id].append(name)
    namesakes = Counter(name for name, _ in grouped)
    students = []
    damage = defaultdict(list)
    for name, why in skipped.items():
        damage[name.split("/")[0]].append(f"{name} {why}, and was ignored")
    for (name, id_), names in grouped.items():
        gatherer = Gatherer(scratch, budget)
        gatherer.notes += [note for entry in names for note in damage.pop(entry, [])]
        items = [
            (claims[n] if n in entries else claims[n]._replace(file=None), entries.get(n, root))
            for n in names
        ]
        student = student_of(items, gatherer)._replace(name=name)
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
