"""Picks the program for each problem out of what a student handed in."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building.languages import Languages
from roundtable.building.source import (
    HEADER_SUFFIXES,
    Source,
    UnclearProgram,
    assemble,
    choose_main,
    has_main,
)
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.support.text import UnreadableText, decode

LARGEST_SOURCE = 1 << 20
LARGEST_PROGRAM = 4 << 20


class Choice(NamedTuple):
    """A program, or why there is none. `unclear`: a person has to look."""

    source: Source | None
    why: str = ""
    unclear: bool = False


class Selection(NamedTuple):
    choices: list[Choice]  # one for each task
    notes: list[str]


def _read_code(student: Student, languages: Languages) -> dict[str, bytes]:
    """Source files and headers. The same file handed in twice counts once."""
    code: dict[str, bytes] = {}
    seen: dict[tuple[str, bytes], str] = {}
    for handed_in, path in sorted(student.files, key=lambda file: file[0].count("/")):
        name = re.sub(r"(?i)(\.[\w+]+)\.txt$", r"\1", handed_in)
        if not (languages.of_file(name) or name.lower().endswith(HEADER_SUFFIXES)):
            continue
        if os.path.getsize(path) > LARGEST_SOURCE:
            raise UnclearProgram(
                f"{handed_in} is larger than the limit of {LARGEST_SOURCE >> 20} MiB"
            )
        content = Path(path).read_bytes()
        decode(content, handed_in)  # fails here, where it flags this student alone
        twin = seen.setdefault((Path(name).name, content), name)
        if (
            twin != name
            and languages.of_file(name)
            and os.path.dirname(name).startswith(os.path.dirname(twin))
            and content
        ):
            continue
        if code.setdefault(name, content) != content:
            raise UnclearProgram(f"several files could be the program: two versions of {name}")
        if sum(map(len, code.values())) > LARGEST_PROGRAM:
            raise UnclearProgram(f"more source than the limit of {LARGEST_PROGRAM >> 20} MiB")
    return code


def _restore_names(
    code: Mapping[str, bytes], assignment: Assignment, notes: list[str]
) -> dict[str, bytes]:
    """Canvas turns a resubmitted util.h into util-1.h."""
    originals = {name: re.sub(r"^([^/]+)-\d+(\.[\w+]+)$", r"\1\2", name) for name in code}
    everything = "".join(map(decode, code.values()))
    restored = {}
    for name, original in originals.items():
        keeps_its_task = all(
            task.claims(original) or not task.claims(name) for task in assignment.tasks
        )
        unique = list(originals.values()).count(original) == 1
        if original != name and unique and keeps_its_task and f'"{name}"' not in everything:
            notes.append(f"{name} was graded as {original}, its name before Canvas changed it")
            restored[original] = code[name]
        else:
            restored[name] = code[name]
    return restored


def _without_outer_folders(files: Mapping[str, bytes]) -> dict[str, str]:
    outer = os.path.commonpath([os.path.dirname(name) for name in files])
    return {name: os.path.relpath(name, outer or ".") for name in files}


def _choose(
    task: Task,
    assignment: Assignment,
    student: Student,
    code: Mapping[str, bytes],
    languages: Languages,
) -> Choice:
    claimed = {name: content for name, content in code.items() if task.claims(name)}
    spare = {
        name: content
        for name, content in code.items()
        if not any(t.claims(name) for t in assignment.tasks)
    }
    programs = [
        name
        for name in spare
        if (spoken := languages.of_file(name)) and has_main(spoken, decode(spare[name]))
    ]
    if not any(map(languages.of_file, claimed)):
        found = ", ".join(sorted(name for name, _ in student.files)[:6]) or "nothing"
        wanted = " or ".join(task.patterns) or (
            "a known language" if task.alone else f"the name {task.name}"
        )
        unclear = bool(programs) or len(spare) == len(code)
        return Choice(None, f"no source file matches {wanted}; found {found}", unclear)
    try:
        main = choose_main(claimed, languages)
    except UnclearProgram as error:
        return Choice(None, str(error), unclear=True)
    headers = {
        name: content for name, content in code.items() if name.lower().endswith(HEADER_SUFFIXES)
    }
    helpers = {name: content for name, content in spare.items() if name not in programs}
    files = headers | ({} if task.problem.about.signature else helpers) | claimed
    short = _without_outer_folders(files)
    renamed = {short[name]: content for name, content in files.items()}
    return Choice(assemble(short[main], renamed, languages, main=short[main]))


def select(
    student: Student, assignment: Assignment, languages: Languages, layout: str
) -> Selection:
    notes = list(student.notes)
    if student.missing or student.fault:
        choice = Choice(None, student.fault or "nothing was handed in", unclear=not student.missing)
        return Selection([choice] * len(assignment.tasks), notes)
    try:
        code = _read_code(student, languages)
    except (UnclearProgram, UnreadableText, OSError) as error:
        return Selection([Choice(None, str(error), unclear=True)] * len(assignment.tasks), notes)
    if layout == "canvas":
        code = _restore_names(code, assignment, notes)
    return Selection(
        [_choose(task, assignment, student, code, languages) for task in assignment.tasks], notes
    )
