"""Problems with all the files that judging them needs, for another machine."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from roundtable.building import beside
from roundtable.building.headers import self_contained
from roundtable.building.languages import Languages
from roundtable.building.tool_source import read_tool
from roundtable.model.problem import Problem, Programs
from roundtable.support.files import walk

_Move = Callable[[Path], Path]


def _relocated(problem: Problem, move: _Move, move_tool: _Move) -> Problem:
    def moved(path: Path | None) -> Path | None:
        return path if path in (None, Path(os.devnull)) else path and move(path)

    cases = tuple(
        case._replace(
            input=moved(case.input),
            answer=moved(case.answer),
            files=moved(case.files),
            made_by=None,
        )
        for case in problem.cases
    )
    checker, interactor = (
        tool and move_tool(tool) for tool in (problem.checking.checker, problem.checking.interactor)
    )
    rules, package = problem.rules, problem.package
    return problem._replace(
        cases=cases,
        checking=problem.checking._replace(checker=checker, interactor=interactor),
        programs=Programs(moved(problem.programs.solution) if problem.about.signature else None),
        package=package and package._replace(included=moved(package.included)),
        rules=rules._replace(
            provided=tuple(map(move, rules.provided)),
            unit_tests=rules.unit_tests and (move(rules.unit_tests[0]), rules.unit_tests[1]),
        ),
    )


class Packer:
    def __init__(self, languages: Languages) -> None:
        self._languages = languages
        self._files: dict[Path, Path | bytes] = {}

    def _place(self, path: Path) -> Path:
        """In a folder of its own, since it keeps its name."""
        place = Path(str(len(self._files)), path.name)
        for file in walk(path) if path.is_dir() else [path]:
            self._files[place / file.relative_to(path)] = file
        return place

    def _place_tool(self, path: Path) -> Path:
        source = read_tool(path, self._languages)
        data = {**beside.data_files(source), **beside.modules(source), **source.data}
        source = self_contained(source)._replace(data=data)
        folder = Path(str(len(self._files)), "tool")
        self._files |= {folder / name: content for name, content in source.on_disk().items()}
        return folder if path.is_dir() else folder / source.main

    def pack(self, problem: Problem) -> Problem:
        """Its paths become names among the contents."""
        return _relocated(problem, self._place, self._place_tool)._replace(path=Path())

    def contents(self) -> Iterator[tuple[str, bytes]]:
        for name, file in self._files.items():
            yield str(name), file if isinstance(file, bytes) else file.read_bytes()


def unpacked(problem: Problem, folder: Path) -> Problem:
    """Once the contents are in this folder."""
    return _relocated(problem, folder.joinpath, folder.joinpath)._replace(path=folder)
