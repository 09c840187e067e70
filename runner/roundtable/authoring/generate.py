"""Builds a problem's cases, fills in answers and pins them."""

from pathlib import Path
from typing import NamedTuple

from roundtable.authoring.validation import rejections
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.loaders.data_folder import SUMS, read_sums
from roundtable.model.problem import Case, Problem
from roundtable.support import files
from roundtable.support.errors import JudgeError

LARGEST_COMMITTED = 4096


class Generated(NamedTuple):
    cases: int
    changed: list[str]


def _make(engine: Engine, problem: Problem, case: Case, draft: Path, force: bool) -> Case:
    """The case as it should be, with new files in the draft folder."""
    assert problem.programs.solution
    base = draft / case.name.replace("/", "-")
    input_, answer = case.input, case.answer
    if case.recipe:
        input_ = Path(f"{base}.in")
        generated_cases.generate_input(engine, problem, case, input_)
    assert input_
    made = case._replace(input=input_)
    if refused := rejections(engine, problem, [made], jobs=1):
        raise JudgeError(f"{problem.path}: {refused[0]}")
    # A sample's answer comes from the statement, never from the solution.
    if answer is None or case.recipe or (force and not case.sample):
        answer = Path(f"{base}.ans")
        generated_cases.solve(engine, problem, problem.programs.solution, input_, answer)
    return made._replace(answer=answer)


def generate(
    engine: Engine, problem: Problem, force: bool = False, jobs: int | None = None
) -> Generated:
    """Changes nothing that is pinned or stored, unless forced."""
    if problem.package or problem.programs.solution is None:
        raise JudgeError(f"{problem.path}: not a problem folder with a solution.cpp")
    data = problem.path / "data"
    old_sums = read_sums(problem.path)
    sums: dict[str, str] = {}
    writes: dict[str, Path | None] = {}
    with engine.cache.temporary() as draft:
        for case in engine.map(
            lambda c: _make(engine, problem, c, draft, force), problem.cases, jobs
        ):
            assert case.input and case.answer
            small = max(case.input.stat().st_size, case.answer.stat().st_size) <= LARGEST_COMMITTED
            made = {f"{case.name}.in": case.input, f"{case.name}.ans": case.answer}
            sums |= {name: files.sha256(path) for name, path in made.items()}
            stored = {name: files.sha256(data / name) for name in made if (data / name).exists()}
            outdated = [name for name in made if stored.get(name) != sums[name]]
            for name in made:
                if not force and {stored.get(name), old_sums.get(name)} - {None, sums[name]}:
                    raise JudgeError(
                        f"{data / name}: would change; to allow that, run `judge generate --force`"
                    )
            if small or not case.recipe:
                writes |= {name: made[name] for name in outdated}
            elif outdated:  # half of a large case would be a test without its other file
                writes |= dict.fromkeys(stored)
        for name, content in writes.items():
            if content:
                files.replace(data / name, content.read_bytes())
            else:
                (data / name).unlink()
    if sums != old_sums:
        files.replace(problem.path / SUMS, "".join(f"{sums[name]}  {name}\n" for name in sums))
    changed = {name for name in {*sums, *old_sums} if sums.get(name) != old_sums.get(name)}
    return Generated(len(problem.cases), sorted(changed | set(writes)))
