"""Which linter reads which files."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import bootstrap
from dev import cmake, tools
from dev.tidy import Tidy
from dev.tools import ROOT, Outcome, Task

_LIBRARIES = (ROOT / "templates", ROOT / "testdata" / "toolkit", ROOT / "runner" / "native")
_NEVER_CHANGES = ROOT / "testdata" / "released"
_FAULTY_ON_PURPOSE = (
    *(ROOT / "testdata" / name / "submissions" for name in ("class", "course")),
    ROOT / "testdata" / "course" / "stack" / "starter",
)
_COURSE_MODEL = ROOT / "testdata" / "course" / "stack" / "model"
_FILES_IN_A_UNIT = 100
_PROBLEMS_IN_A_UNIT = 12


def open_tidy(*more_flags: str) -> Tidy:
    flags = [*(f"-I{folder}" for folder in (*_LIBRARIES, _COURSE_MODEL)), *more_flags]
    if googletest := cmake.googletest_source():
        flags += ["-isystem", str(googletest / "googletest" / "include")]
    return Tidy(ROOT, ROOT / ".clang-tidy", flags, tools.WORK / "tidy")


def _cpp_files(folders: Iterable[Path]) -> list[Path]:
    found = (path for folder in folders for path in folder.rglob("*.[ch]pp"))
    return sorted(path for path in found if not path.is_relative_to(_NEVER_CHANGES))


def _check_format(files: Sequence[Path]) -> Outcome:
    style = f"--style=file:{ROOT / '.clang-format'}"
    return tools.capture("clang-format", style, "--dry-run", "--Werror", *files)


def check_problems(tidy: Tidy, *problems: Path) -> Outcome:
    """Several at once cost little more than one, since they share the standard headers."""
    files = _cpp_files(problems)
    programs = tidy.unchecked(path for path in files if path.suffix == ".cpp")
    return tools.together([_check_format(files), tidy.check_programs(programs)])


def _group(path: Path) -> Path:
    """The folder whose files are read as one unit: a library, its tests, or a set of fixtures."""
    if path.parent.name == "tests":
        return path.parent
    return ROOT.joinpath(*path.parent.relative_to(ROOT).parts[:2])


def _tidy_tasks(tidy: Tidy, files: Iterable[Path]) -> list[Task]:
    groups = defaultdict(list)
    for path in tidy.unchecked(files):
        if not any(map(path.is_relative_to, _FAULTY_ON_PURPOSE)):
            groups[_group(path)].append(path)
    tasks = []
    for folder, members in groups.items():
        for start in range(0, len(members), _FILES_IN_A_UNIT):
            unit = members[start : start + _FILES_IN_A_UNIT]
            name = f"clang-tidy {folder.relative_to(ROOT)}, files {start + 1}-{start + len(unit)}"
            tasks.append(Task(name, partial(tidy.check_together, unit)))
    return tasks


def _problem_tasks(tidy: Tidy, problems: Sequence[Path]) -> Iterator[Task]:
    for start in range(0, len(problems), _PROBLEMS_IN_A_UNIT):
        unit = problems[start : start + _PROBLEMS_IN_A_UNIT]
        name = f"lint problems {start + 1}-{start + len(unit)}"
        yield Task(name, partial(check_problems, tidy, *unit))


def run(problems: Sequence[Path]) -> bool:
    def command(name: str, *arguments: object) -> Task:
        variables = {"PYTHONPATH": str(bootstrap.RUNNER)}
        return Task(name, partial(tools.capture, *name.split(), *arguments, variables=variables))

    tidy = open_tidy()
    files = _cpp_files(ROOT / top for top in ("templates", "testdata", "runner"))
    # These build as C++17, and each includes its peer only where that is installed.
    beside_peers = [path for path in files if path.match("bench/programs/beside_*")]
    older = open_tidy("-std=c++17")
    tasks = [
        command("ruff format", "--check", "--no-cache", "runner"),
        command("ruff check", "--no-cache", "runner"),
        command("lint-imports", "--no-cache"),
        command("mypy", "--cache-dir", tools.WORK / "mypy"),
        Task("clang-format", partial(_check_format, files)),
        *_problem_tasks(tidy, problems),
        *_tidy_tasks(tidy, (path for path in files if path not in beside_peers)),
        *(
            Task(f"clang-tidy {path.name}", partial(older.check_program, path))
            for path in older.unchecked(beside_peers)
        ),
    ]
    return "FAILED" not in tools.run_tasks(tasks).values()
