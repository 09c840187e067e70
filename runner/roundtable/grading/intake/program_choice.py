"""Picks the program for each problem out of what a student handed in."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from roundtable.building.entry_point import (
    EntryPoint,
    UnclearProgram,
    choose_main,
    could_start,
    has_main,
)
from roundtable.building.known_languages import Language
from roundtable.building.languages import Languages
from roundtable.building.source import Source, assemble, is_header
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.doubts import doubts
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.handed_in import (
    HandedIn,
    read_files,
    referred_to,
    with_original_names,
)
from roundtable.judging.course_rules import is_replaced, teachers_start
from roundtable.judging.forbidden import forbidden_use
from roundtable.model.problem import Rules
from roundtable.support.text import UnreadableText, decode


class Choice(NamedTuple):
    """A program, or why there is none. `unclear`: a person has to look."""

    source: Source | None
    why: str = ""
    unclear: bool = False
    candidates: Mapping[str, bytes] = {}  # without a program: the sources, for a person to read


class Selection(NamedTuple):
    choices: list[Choice]  # one for each task
    notes: list[str]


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
    task: Task, assignment: Assignment, student: Student, handed: HandedIn, languages: Languages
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
    files |= referred_to(files, handed, languages)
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
        handed = with_original_names(read_files(student, languages), assignment, layout, notes)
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
