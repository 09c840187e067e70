"""The sources and data that a student handed in, under the names that the program knows."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from roundtable.building import beside
from roundtable.building.entry_point import UnclearProgram, uses
from roundtable.building.languages import Languages
from roundtable.building.renamed import original_name, restore_names
from roundtable.building.source import is_header
from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.gathering import Student
from roundtable.support.text import decode

LARGEST_SOURCE = 1 << 20
LARGEST_PROGRAM = 4 << 20
LARGEST_DATA = 16 << 20


class HandedIn(NamedTuple):
    code: dict[str, bytes]  # sources and headers
    others: dict[str, str]  # where each remaining file is
    doubt: str = ""


def read_files(student: Student, languages: Languages) -> HandedIn:
    """The same file handed in twice counts once."""
    code: dict[str, bytes] = {}
    others = {}
    seen: dict[tuple[str, bytes], str] = {}
    for handed_in, path in sorted(
        student.files, key=lambda file: (file[0].count("/"), len(file[0]))
    ):
        name = re.sub(r"(?i)(\.[\w+]+)\.txt$", r"\1", handed_in)
        if not (languages.of_file(name) or is_header(name)):
            others[handed_in] = path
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
    return HandedIn(code, others)


def with_original_names(
    handed: HandedIn, assignment: Assignment, layout: str, notes: list[str]
) -> HandedIn:
    """Canvas turns a resubmitted util.h into util-1.h, and a browser into util (1).h."""

    def keeps_its_task(name: str) -> bool:
        return all(t.claims(original_name(name)) or not t.claims(name) for t in assignment.tasks)

    def is_canvas(name: str) -> bool:
        return layout == "canvas" and "/" not in name

    if all(original_name(name) == name for name in (*handed.code, *handed.others)):
        return handed
    texts = {name: decode(content) for name, content in handed.code.items()}
    restored = restore_names(texts, list(handed.others), is_canvas)
    names = {name: old for name, old in restored.names.items() if keeps_its_task(name)}
    for name, original in names.items():
        why = "its name before Canvas changed it" if is_canvas(name) else "the name that is used"
        notes.append(f"{name} was graded as {original}, {why}")
    return HandedIn(
        {names.get(name, name): content for name, content in handed.code.items()},
        {names.get(name, name): path for name, path in handed.others.items()},
        restored.doubt,
    )


def referred_to(
    files: Mapping[str, bytes], handed: HandedIn, languages: Languages
) -> dict[str, bytes]:
    """The other sources, and the data, that these files name."""
    rest = {name: content for name, content in handed.code.items() if name not in files}
    if not (rest or handed.others):
        return {}
    texts = {name: decode(content) for name, content in files.items()}
    quoted = beside.quoted_names(text.encode() for text in texts.values())
    wanted = {name for name in rest if any(Path(name).name == Path(q).name for q in quoted)}
    for name, text in texts.items():
        if language := languages.of_file(name):
            wanted |= uses(language, text, rest)
    if wanted:
        more = {name: rest[name] for name in wanted}
        return more | referred_to({**files, **more}, handed, languages)
    data = {
        name: path
        for name, path in handed.others.items()
        if beside.is_named(name, quoted) or Path(name).name == "go.mod"
    }
    if sum(map(os.path.getsize, data.values())) > LARGEST_DATA:
        raise UnclearProgram(f"more data than the limit of {LARGEST_DATA >> 20} MiB")
    return {name: Path(path).read_bytes() for name, path in data.items()}
