"""Gradescope's autograder: a zip with this judge, the assignment, and the scripts that run them."""

import importlib.metadata
import tomllib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from roundtable import __version__
from roundtable.building.languages import Languages
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.portable import Packer, unpacked
from roundtable.support.errors import JudgeError
from roundtable.support.files import walk
from roundtable.support.paths import NATIVE, PACKAGE, ROOT, TEMPLATES, TOOLKIT
from roundtable.support.text import read_bytes

SUFFIX = ".packed"
_SCRIPTS = Path(__file__).with_name("gradescope")
# Ubuntu's packages, for the languages beyond C, C++ and Python.
_TOOLCHAINS = {
    "clang": "clang",
    "java": "default-jdk-headless",
    "rust": "rustc",
    "go": "golang-go",
    "pypy": "pypy3",
    "kotlin": "kotlin",
    "csharp": "mono-mcs libmono-system-numerics4.0-cil",
    "javascript": "nodejs",
}


class _Packed(msgspec.Struct):
    """Only the judge that travels with it reads it."""

    judge: str
    assignment: Assignment


def load_packed(path: Path) -> Assignment:
    try:
        stored = msgspec.msgpack.decode(
            read_bytes(path), type=_Packed, dec_hook=lambda _, text: Path(text)
        )
    except msgspec.DecodeError:
        stored = None
    if stored is None or stored.judge != __version__:
        raise JudgeError(f"{path}: damaged, or from another Roundtable; make the autograder again")
    folder = path.absolute().with_suffix("")
    tasks = (
        task._replace(problem=unpacked(task.problem, folder)) for task in stored.assignment.tasks
    )
    return stored.assignment._replace(tasks=tuple(tasks))


def _requirements() -> list[str]:
    if ROOT.is_relative_to(PACKAGE):
        return [need for need in importlib.metadata.requires("roundtable") or () if ";" not in need]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return list(project["dependencies"])


def _judge() -> Iterator[tuple[str, bytes]]:
    """Laid out as a wheel has it, but without the collection."""
    for path in walk(PACKAGE):
        if "shipped" not in (inside := path.relative_to(PACKAGE)).parts:
            yield f"judge/roundtable/{inside}", path.read_bytes()
    for path in (path for folder in (NATIVE, TEMPLATES, TOOLKIT) for path in walk(folder)):
        if "tests" not in (inside := path.relative_to(ROOT)).parts:
            yield f"judge/roundtable/shipped/{inside}", path.read_bytes()


def _packages(task: Task, languages: Languages) -> Iterator[str]:
    problem = task.problem
    own = (task.solution, problem.checking.checker, problem.checking.interactor, *task.starter)
    files = [file for path in own if path for file in (walk(path) if path.is_dir() else [path])]
    spoken = [languages.of_file(file.name) for file in (*files, *problem.rules.provided)]
    spoken += [languages.named(name.lower()) for name in problem.rules.languages]
    yield from (_TOOLCHAINS[one.key] for one in spoken if one and one.key in _TOOLCHAINS)
    if problem.rules.unit_tests:
        yield "libgtest-dev"


def files(assignment: Assignment, languages: Languages) -> dict[str, bytes]:
    packer = Packer(languages)
    tasks = tuple(
        Task(task.name, packer.pack(task.problem), task.weight, task.patterns, task.alone)
        for task in assignment.tasks
    )
    stored = _Packed(__version__, assignment._replace(tasks=tasks))
    packages = {name for task in assignment.tasks for name in _packages(task, languages)}
    return {
        **{path.name: path.read_bytes() for path in walk(_SCRIPTS)},
        **dict(_judge()),
        **{f"assignment/{name}": content for name, content in packer.contents()},
        f"assignment{SUFFIX}": msgspec.msgpack.encode(stored, enc_hook=str),
        "packages.txt": "".join(f"{name}\n" for name in sorted(packages)).encode(),
        "requirements.txt": "".join(f"{need}\n" for need in _requirements()).encode(),
    }
