"""A student's kit: a workspace for each problem, with only what the teacher has made public."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from roundtable.building.languages import Languages
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.public_unit_tests import public_part
from roundtable.loaders import workspace
from roundtable.loaders.checking import compare_key
from roundtable.model.problem import Case, Problem
from roundtable.support import yaml_files
from roundtable.support.display import number
from roundtable.support.errors import JudgeError
from roundtable.support.files import walk
from roundtable.support.names import file_name, unique_name
from roundtable.support.paths import PROBLEMS
from roundtable.support.text import read_bytes, read_text

_Files = dict[str, bytes]
_IMAGE = r"!\[[^\]]*\]\(([\w./-]+\.(?:svg|png|jpe?g|gif))\)"
_GUIDE = {
    "en": (
        "Each folder holds a problem. With Roundtable installed, run `judge test` here to check "
        "them all, or in a folder to check that one. For a file of another name, run "
        "`judge test FILE` in its folder.\n\n"
        "Only the public tests are here. Your mark comes from more.\n\n"
        "| problem | marks | hand in |"
    ),
    "ko": (
        "폴더마다 문제가 하나씩 들어 있습니다. Roundtable을 설치한 뒤 여기에서 `judge test`를 "
        "실행하면 모든 문제를, 문제 폴더에서 실행하면 그 문제만 확인합니다. 파일 이름이 다르면 "
        "그 폴더에서 `judge test 파일`을 실행하세요.\n\n"
        "여기에는 공개 테스트만 있습니다. 실제 채점에는 더 많은 테스트를 사용합니다.\n\n"
        "| 문제 | 배점 | 제출할 파일 |"
    ),
}


class Kit(NamedTuple):
    files: _Files
    remarks: list[str]


def _contents(path: Path, below: str = "") -> _Files:
    if not path.is_dir():
        return {below + path.name: read_bytes(path)}
    return {f"{below}{file.relative_to(path)}": read_bytes(file) for file in walk(path)}


def _statement(task: Task) -> _Files:
    """A folder of plain tests may have a README for the teacher, so only a problem's own counts."""
    own = task.problem.path / "README.md"
    is_ours = (task.problem.path / "problem.yaml").exists() and not task.problem.package
    path = task.statement or (own if is_ours and own.exists() else None)
    if path is None:
        return {}
    images = re.findall(_IMAGE, read_text(path)) if path.suffix == ".md" else []
    shown = [name for name in images if not re.match(r"/|.*\.\.", name)]
    found = {name: path.parent / name for name in shown if (path.parent / name).is_file()}
    return _contents(path) | {name: read_bytes(file) for name, file in found.items()}


def _case_files(case: Case, taken: set[str]) -> Iterator[tuple[str, bytes]]:
    stem = f"tests/{unique_name(file_name(case.name), taken)}"
    for suffix, path in ((".in", case.input), (".ans", case.answer)):
        if path:
            yield stem + suffix, read_bytes(path)
    if case.arguments:
        yield f"{stem}.args", f"{shlex.join(case.arguments)}\n".encode()
    if case.files:
        yield from _contents(case.files, f"{stem}.files/").items()


def _withheld(problem: Problem) -> str:
    """What the public cases cannot be run without, and yet could give the solution away."""
    if problem.checking.interactor:
        return "interactor"
    return (
        "driver"
        if problem.about.signature or (problem.package and problem.package.included)
        else ""
    )


def _rules(problem: Problem, public: list[Case]) -> dict[str, object]:
    rules, checking = problem.rules, problem.checking
    for flag in rules.flags:
        if re.match(r"(-[IL]|-isystem|-include)?(/|~|\.\./)", flag):
            raise JudgeError(f"{problem.name}: the flag {flag} names a path on this machine")
    keys = {
        "compare": None if rules.unit_tests or not public else compare_key(public[0].comparison),
        "any_answer": bool(checking.checker),
        "files": {key: name for key, name in checking.files._asdict().items() if name},
        "unit_tests": public and rules.unit_tests and rules.unit_tests[0].name,
        "provide": [path.name for path in rules.provided],
        "flags": list(rules.flags),
        "forbid": list(rules.forbidden),
        "ignore_exit_status": checking.any_status,
    }
    return {key: value for key, value in keys.items() if value}


def _checks(problem: Problem, remarks: list[str]) -> tuple[dict[str, object], _Files]:
    """The keys of workspace.yaml, and the tests."""
    public = [case for case in problem.cases if case.sample]
    withheld = _withheld(problem)
    if (withheld or problem.checking.checker) and problem.path.is_relative_to(PROBLEMS):
        return {"problem": problem.name}, {}  # whoever has the judge has all of it
    if withheld:
        remarks.append(f"its {withheld} stays with you, so the kit has no tests")
        return _rules(problem, []), {}
    if not public:
        remarks.append("no case is public, so the kit has no tests")
    elif problem.checking.checker:
        remarks.append("its checker stays with you, so the kit only shows a program's output")
    keys = _rules(problem, public)
    if not (problem.rules.unit_tests and public):
        taken: set[str] = set()
        return keys, dict(file for case in public for file in _case_files(case, taken))
    path = problem.rules.unit_tests[0]
    return keys, {path.name: public_part(read_text(path), [c.name for c in public]).encode()}


def _starter(task: Task, languages: Languages) -> tuple[str, _Files]:
    """What the student works on, and its files. Several sources get a folder of their own."""
    files = {name: raw for path in task.starter for name, raw in _contents(path).items()}
    spoken = {name: language for name in files if (language := languages.of_file(name))}
    if len(spoken) > 1:
        folder = file_name(task.name)
        return folder, {f"{folder}/{name}": content for name, content in files.items()}
    if files:
        return next(iter(spoken or files)), files
    known = [languages.named(name.lower()) for name in task.problem.rules.languages]
    hints = [path.name for path in (*task.problem.rules.provided, task.solution) if path]
    language = next(filter(None, [*known, *map(languages.of_file, hints)]), languages.named("cpp"))
    stem = re.sub(r"\..*|[*?\[\]/]", "", task.patterns[0]) if task.patterns else ""
    name = (stem or file_name(task.name)) + language.extensions[0]
    return name, {name: b""}


def _refuse_the_solution(task: Task, files: _Files) -> None:
    """A model's folder may hold copies of the provided files too."""
    model = set(_contents(task.solution).values()) if task.solution else set()
    if model and model <= set(files.values()):
        raise JudgeError(f"{task.solution}: the kit would hold the model solution")


def make_kit(assignment: Assignment, languages: Languages) -> Kit:
    kit = Kit({}, [])
    guide = [f"# {assignment.name}\n", _GUIDE[assignment.feedback_language], "|---|---|---|"]
    for task in assignment.tasks:
        problem, remarks = task.problem, list[str]()
        own_file, starter = _starter(task, languages)
        keys, tests = _checks(problem, remarks)
        files = _statement(task)
        if not files:
            remarks.append("it has no statement; name one with `statement`")
        if not task.claims(own_file):
            remarks.append(f"{own_file} would not count for it; give it a pattern under `files`")
        stated = {
            "version": workspace.VERSION,
            "file": own_file,
            "limits": problem.limits._asdict(),
        }
        files |= starter | tests | {path.name: read_bytes(path) for path in problem.rules.provided}
        files[workspace.FILE] = yaml_files.dump(stated | keys).encode()
        _refuse_the_solution(task, files)
        folder = file_name(task.name)
        kit.files.update({f"{folder}/{name}": content for name, content in files.items()})
        kit.remarks.extend(f"{task.name}: {remark}" for remark in remarks)
        guide.append(f"| {task.name} | {number(task.weight)} | `{folder}/{own_file}` |")
    kit.files["README.md"] = "\n".join([*guide, ""]).encode()
    return kit
