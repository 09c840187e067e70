"""Picks the program for each problem out of what a student handed in."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.building import beside
from roundtable.building.entry_point import (
    EntryPoint,
    UnclearProgram,
    choose_main,
    could_start,
    has_main,
    uses,
)
from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.building.renamed import original_name, restore_names
from roundtable.building.source import Source, assemble, is_header
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.doubts import doubts
from roundtable.grading.intake.gathering import Student
from roundtable.judging.course_rules import is_replaced, teachers_start
from roundtable.judging.forbidden import forbidden_use
from roundtable.model.problem import Rules
from roundtable.support.text import UnreadableText, decode

LARGEST_SOURCE = 1 << 20
LARGEST_PROGRAM = 4 << 20
LARGEST_DATA = 16 << 20


class Choice(NamedTuple):
    """A program, or why there is none. `unclear`: a person has to look."""

    source: Source | None
    why: str = ""
    unclear: bool = False
    candidates: Mapping[str, bytes] = {}  # without a program: the sources, for a person to read


class Selection(NamedTuple):
    choices: list[Choice]  # one for each task
    notes: list[str]


class _HandedIn(NamedTuple):
    code: dict[str, bytes]  # sources and headers
    others: dict[str, str]  # where each remaining file is
    doubt: str = ""


def _read(student: Student, languages: Languages) -> _HandedIn:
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
    return _HandedIn(code, others)


def _with_original_names(
    handed: _HandedIn, assignment: Assignment, layout: str, notes: list[str]
) -> _HandedIn:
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
    return _HandedIn(
        {names.get(name, name): content for name, content in handed.code.items()},
        {names.get(name, name): path for name, path in handed.others.items()},
        restored.doubt,
    )


def _referred_to(
    files: Mapping[str, bytes], handed: _HandedIn, languages: Languages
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
        return more | _referred_to({**files, **more}, handed, languages)
    data = {
        name: path
        for name, path in handed.others.items()
        if beside.is_named(name, quoted) or Path(name).name == "go.mod"
    }
    if sum(map(os.path.getsize, data.values())) > LARGEST_DATA:
        raise UnclearProgram(f"more data than the limit of {LARGEST_DATA >> 20} MiB")
    return {name: Path(path).read_bytes() for name, path in data.items()}


def _without_outer_folders(files: Mapping[str, bytes]) -> dict[str, str]:
    outer = os.path.commonpath([os.path.dirname(name) for name in files])
    return {name: os.path.relpath(name, outer or ".") for name in files}


def _allowed(rules: Rules, start: str | None, languages: Languages) -> list[Language]:
    """None means any. With the teacher's main, a program in another language would go round it."""
    stated = [languages.named(name.lower()) for name in rules.languages]
    if start is None:
        return stated
    return [one for one in stated if _fits(start, [one], languages)] or list(
        filter(None, [languages.of_file(start)])
    )


def _fits(name: str, allowed: Sequence[Language], languages: Languages) -> bool:
    spoken = languages.of_file(name)
    if spoken is None:
        return not allowed or any(one.is_c_family for one in allowed)
    return not allowed or any(one.extensions[0] in spoken.extensions for one in allowed)


def _has_code(files: Mapping[str, bytes], start: str | None, languages: Languages) -> bool:
    """Beside the teacher's main, a header is enough."""
    return bool(files) if start else any(map(languages.of_file, files))


def _beside_start(claimed: Mapping[str, bytes], languages: Languages) -> EntryPoint:
    """The file that the teacher's main goes next to."""

    def rank(name: str) -> tuple[bool, bool, int, str]:
        spoken = languages.of_file(name)
        own_main = spoken is not None and has_main(spoken, decode(claimed[name]))
        return own_main, spoken is None, name.count("/"), name

    return EntryPoint(min(claimed, key=rank))


def _as_chosen(
    wanted: str, task: Task, code: Mapping[str, bytes], languages: Languages
) -> tuple[str, dict[str, bytes]]:
    """The file that the teacher names, and the problem's files without its rivals."""
    found = [name for name in code if f"/{name}".lower().endswith(f"/{wanted}".lower())]
    found = [wanted] if wanted in found else found
    if len(found) != 1:
        known = ", ".join(sorted(found or code)[:8]) or "no source"
        raise UnclearProgram(f"the adjustments choose {wanted}, but the submission has {known}")
    [main] = found

    def is_rival(name: str) -> bool:
        spoken, own = languages.of_file(name), languages.of_file(main)
        if spoken is None or own is None:
            return spoken is own and os.path.basename(name) == os.path.basename(main)
        if teachers_start(task.problem.rules, languages) or task.problem.about.signature:
            return True
        return could_start(spoken, decode(code[name]))

    return main, {
        name: raw
        for name, raw in code.items()
        if name == main or (task.claims(name) and not is_rival(name))
    }


def _choose(
    task: Task, assignment: Assignment, student: Student, handed: _HandedIn, languages: Languages
) -> Choice:
    rules = task.problem.rules
    code = {name: raw for name, raw in handed.code.items() if not is_replaced(name, rules)}
    handed = handed._replace(code=code)
    claimed = {name: content for name, content in code.items() if task.claims(name)}
    chosen = student.adjustment.files.get(task.name)
    if chosen:
        chosen, claimed = _as_chosen(chosen, task, code, languages)
    start = teachers_start(rules, languages)
    allowed = _allowed(rules, start, languages)
    fitting = {name: raw for name, raw in claimed.items() if _fits(name, allowed, languages)}
    if any(map(languages.of_file, claimed.keys() - fitting)) and not _has_code(
        fitting, start, languages
    ):
        wanted = " or ".join(language.name for language in allowed)
        return Choice(None, f"{min(claimed.keys() - fitting)} is not written in {wanted}")
    claimed = fitting
    spare = {
        name: content
        for name, content in code.items()
        if not any(t.claims(name) for t in assignment.tasks)
    }
    programs = [
        name
        for name in spare
        if (spoken := languages.of_file(name)) and could_start(spoken, decode(spare[name]))
    ]
    is_function = bool(task.problem.about.signature)
    if not _has_code(claimed, start, languages):
        found = ", ".join(sorted(name for name, _ in student.files)[:6]) or "nothing"
        wanted = " or ".join(task.patterns) or (
            "a known language" if task.alone else f"the name {task.name}"
        )
        could_be_it = programs or claimed or (is_function and spare)
        unclear = could_be_it or len(spare) == len(code) or any(map(task.claims, handed.others))
        return Choice(None, f"no source file matches {wanted}; found {found}", bool(unclear))
    if chosen and chosen in claimed:
        entry = EntryPoint(chosen)
    else:
        entry = _beside_start(claimed, languages) if start else choose_main(claimed, languages)
    headers = {name: content for name, content in code.items() if is_header(name)}
    helpers = {name: content for name, content in spare.items() if name not in programs}
    files = headers | ({} if is_function else helpers) | claimed
    files |= _referred_to(files, handed, languages)
    short = _without_outer_folders(files)
    renamed = {short[name]: content for name, content in files.items()}
    main = short[entry.file]
    language = next((one for one in allowed if _fits(main, [one], languages)), None)
    source = assemble(main, renamed, languages, main, language)
    unused = [name for name in (*programs, *handed.others) if name not in files]
    unused = [name for name in unused if not start or name not in programs]
    doubt = entry.doubt or handed.doubt or next(doubts(source, entry.file, unused, is_function), "")
    use = forbidden_use(source.files, rules) if rules.forbidden or rules.unit_tests else None
    if use and (use.certain or not chosen):
        return Choice(None, use.why, unclear=not use.certain)
    return Choice(source._replace(doubt="" if chosen else doubt))


def select(
    student: Student, assignment: Assignment, languages: Languages, layout: str
) -> Selection:
    notes = list(student.notes)
    if student.missing or student.fault:
        choice = Choice(None, student.fault or "nothing was handed in", unclear=not student.missing)
        return Selection([choice] * len(assignment.tasks), notes)
    try:
        handed = _with_original_names(_read(student, languages), assignment, layout, notes)
    except (UnclearProgram, UnreadableText, OSError) as error:
        return Selection([Choice(None, str(error), unclear=True)] * len(assignment.tasks), notes)

    def choose(task: Task) -> Choice:
        try:
            choice = _choose(task, assignment, student, handed, languages)
        except (UnclearProgram, OSError) as error:
            choice = Choice(None, str(error), unclear=True)
        if choice.source:
            return choice
        others = [other for other in assignment.tasks if other is not task]
        candidates = {
            name: decode(raw).encode()
            for name, raw in handed.code.items()
            if task.claims(name) or not any(other.claims(name) for other in others)
        }
        return choice._replace(candidates=candidates)

    return Selection(list(map(choose, assignment.tasks)), notes)
