"""Runs a program once, on the terminal or a file: alone, in a debugger, or as the interactor."""

import contextlib
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from roundtable.building.program import Program
from roundtable.execution.attached import Ending, run_attached
from roundtable.judging import generated_cases
from roundtable.judging.engine import Engine
from roundtable.judging.missing_tests import with_missing_tests
from roundtable.judging.named_files import through_files
from roundtable.judging.programs import build_tool
from roundtable.model.problem import TOOL_LIMITS, Case, Problem
from roundtable.support.errors import JudgeError, suggest
from roundtable.support.text import clean_test_file, read_text

DEBUGGER_FLAGS = ("-g", "-O0")
_ACCEPTED = {False: 42, True: 0}  # by whether the interactor follows testlib


class Game(NamedTuple):
    accepted: bool
    message: str


def input_case(engine: Engine, problem: Problem, name: str) -> Case:
    """A file, or a case of the problem by its name or the end of that."""
    if Path(name).is_file():
        return Case(name, Path(name))
    cases = (*problem.cases, *problem.unanswered)
    for case in cases:
        if f"/{case.name}".endswith(f"/{name}"):
            if case.made_by:
                return with_missing_tests(engine, problem.narrowed([case])).cases[0]
            return case if case.input else generated_cases.on_disk(engine, problem, case)
    raise JudgeError(f"{name}: no such file or case{suggest(name, (case.name for case in cases))}")


def _clean_copy(path: Path, folder: Path) -> Path:
    (folder / "input").write_bytes(clean_test_file(path))
    return folder / "input"


def run(
    engine: Engine, problem: Problem, program: Program, case: Case | None, to_stderr: bool
) -> Ending:
    """In the user's own folder, so that it finds their files; unless the problem names its own."""
    command = program.command(problem.limits)
    with contextlib.ExitStack() as held:
        folder = held.enter_context(engine.cache.temporary())
        stdin = None
        if case and case.input:
            stdin = held.enter_context(_clean_copy(case.input, folder).open("rb")).fileno()
        if case:
            command = command._replace(argv=(*command.argv, *case.arguments))
        if any(problem.checking.files) or (case and case.files):
            (folder / "work").mkdir()
            if case and case.files:
                shutil.copytree(case.files, folder / "work", dirs_exist_ok=True)
            argv = through_files(command.argv, problem.checking.files)
            command = command._replace(argv=argv, directory=str(folder / "work"))
        stdout = sys.stderr.fileno() if to_stderr else None
        return run_attached(engine.executor_binary(), command, stdin, stdout)


def debug(engine: Engine, problem: Problem, program: Program, case: Case | None) -> Ending:
    """Starts it under gdb, which shows the stack if it crashes and then takes commands."""

    if not program.language.is_c_family:
        raise JudgeError(f"--gdb is for C and C++, not for {program.language.name}")
    if not shutil.which("gdb"):
        raise JudgeError("--gdb needs gdb: sudo apt install gdb")
    command = program.command(problem.limits)
    with engine.cache.temporary() as folder:
        steps = ["run", "backtrace"]
        if case and case.input:  # as arguments, so that another `run` reads it again
            steps.insert(0, f"set args < {shlex.quote(str(_clean_copy(case.input, folder)))}")
        sources = f"--directory={Path(command.argv[0]).parent}"
        words = (word for step in steps for word in ("-ex", step))
        argv = ("gdb", "-q", sources, *words, command.argv[0])
        return run_attached(engine.executor_binary(), command._replace(argv=argv))


def play(engine: Engine, problem: Problem, case: Case | None) -> Game:
    """The interactor on the terminal, with the user in the solution's place."""
    checking = problem.checking
    if checking.interactor is None:
        raise JudgeError(f"{problem.name} has no interactor to play against")
    if not (case or problem.cases):
        raise JudgeError(f"{problem.name} has no case to play; give one with --input")
    case = case or generated_cases.on_disk(engine, problem, problem.cases[0])
    assert case.input
    command = build_tool(engine, checking.interactor).command(TOOL_LIMITS)
    with engine.cache.temporary() as folder:
        input_, answer = _clean_copy(case.input, folder), case.answer or "/dev/null"
        rest = (folder / "record", answer) if checking.testlib else (answer, f"{folder}/")
        argv = (*command.argv, *map(str, (input_, *rest)), *case.checker_arguments)
        ending = run_attached(engine.executor_binary(), command._replace(argv=argv))
        said = [folder / name for name in ("judgemessage.txt", "teammessage.txt")]
        message = next((read_text(path).strip() for path in said if path.exists()), "")
    if ending.status < 0:
        raise KeyboardInterrupt
    return Game(ending.status == _ACCEPTED[checking.testlib], message)
