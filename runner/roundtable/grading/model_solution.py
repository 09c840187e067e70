"""The teacher's solution. It gives the missing answers, and must pass before anyone is marked."""

from roundtable.building.program import CompileError
from roundtable.building.source import Source
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import select
from roundtable.judging.course_rules import teachers_start
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.missing_tests import answer_by
from roundtable.judging.programs import complete
from roundtable.model.problem import Case, Problem, Rules
from roundtable.model.results import describe, first_failure
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError
from roundtable.support.files import walk


def _as_handed_in(engine: Engine, task: Task) -> Source:
    """Under the students' rules, unless it is in a language that those do not allow."""
    path, rules = task.solution, task.problem.rules
    assert path
    paths = walk(path) if path.is_dir() else [path]
    files = tuple((str(file.relative_to(path.parent)), str(file)) for file in paths)
    start = teachers_start(rules, engine.languages)
    spoken = {engine.languages.of_file(name) for name, _ in files} - {None}
    if start and spoken and engine.languages.of_file(start) not in spoken and not rules.unit_tests:
        rules = Rules()
    problem = task.problem._replace(rules=rules._replace(languages=(), forbidden=()))
    alone = Assignment("", (task._replace(problem=problem, patterns=(), alone=True),))
    [choice] = select(Student(path.name, files=files), alone, engine.languages, "plain").choices
    if choice.source is None:
        raise JudgeError(f"{path}: {choice.why}")
    return complete(engine, problem, choice.source._replace(label=str(path)))


def _answered(engine: Engine, problem: Problem, model: Source) -> Problem:
    def whole(case: Case) -> Case:
        if case.answer or not case.input or problem.checking.interactor:
            return case
        if case.comparison.only == "regex":
            raise JudgeError(f"{case.input}: has no answer, and a solution gives no pattern")
        return case._replace(answer=answer_by(engine, problem, model, case))

    return problem._replace(cases=tuple(engine.map(whole, problem.cases)))


def with_model(engine: Engine, task: Task) -> Task:
    if task.solution is None:
        return task
    model = _as_handed_in(engine, task)
    try:
        problem = _answered(engine, task.problem, model)
    except CompileError as error:
        raise JudgeError(f"the model solution {error}") from None
    # A second run also shows an answer that changes from one run to the next.
    result = judge(engine, problem, model)
    if result.verdict != Verdict.AC:
        failure = first_failure(result.cases)
        why = describe(failure) if failure else f"{result.verdict}:\n{result.message}"
        raise JudgeError(f"nobody was marked, since the model solution {task.solution} gets {why}")
    return task._replace(problem=problem)
