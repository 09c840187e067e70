"""Lays out everything that grading produces."""

from collections.abc import Callable, Iterator

from roundtable.grading.assignment import Assignment
from roundtable.grading.intake.class_lists import ClassLists
from roundtable.grading.marking.marks import Mark
from roundtable.grading.marking.output_folder import OutputFolder
from roundtable.judging.engine import Engine
from roundtable.reports.classroom import feedback, gradebook, imports, page, similar
from roundtable.reports.classroom.column import Review
from roundtable.reports.classroom.ledger import Overwrite
from roundtable.reports.classroom.redaction import provided_words
from roundtable.reports.classroom.rows import Row, row_of
from roundtable.support.archive import packed
from roundtable.support.names import file_name, match_key, unique_name


def write_all(
    engine: Engine,
    out: OutputFolder,
    assignment: Assignment,
    marks: Callable[[], Iterator[Mark]],
    lists: ClassLists,
    layout: str,
    overwrite: Overwrite | None,
) -> tuple[list[Row], Review, list[similar.SimilarPair]]:
    secrets = {task.name: provided_words(task.problem) for task in assignment.tasks}
    rows = []
    taken: set[str] = set()
    in_moodle = {}
    for mark in marks():
        rows.append(row_of(mark))
        name = unique_name(file_name(mark.student.name), taken)
        letter = feedback.letter(assignment, mark, secrets)
        out.write(f"feedback/{name}.txt", letter)
        if folder := mark.student.folder:
            is_teams = match_key(folder).startswith(match_key(mark.student.group) or "?")
            in_moodle[folder] = (
                feedback.team_letter(assignment, mark, secrets) if is_teams else letter
            )
        out.write(
            "results.json" if layout == "single" else f"gradescope/{name}/results.json",
            feedback.gradescope(assignment, mark, secrets),
        )
        for part in mark.parts:
            for file, content in part.choice.source.files.items() if part.choice.source else ():
                out.write(f"sources/{file_name(part.task.name)}/{name}/{file}", content)
    if in_moodle:
        letters = {f"{folder}/feedback.txt": text.encode() for folder, text in in_moodle.items()}
        out.write("moodle-feedback.zip", packed(letters))
    out.write("grades.csv", gradebook.grades(assignment, rows))
    review = imports.write(out, assignment, rows, lists, layout, overwrite)
    alike = similar.write(out, engine, assignment, marks())
    review.warnings += alike.notes
    out.stream("report.html", page.page(assignment, rows, marks(), review, alike.pairs))
    out.remove_outdated()
    return rows, review, alike.pairs
