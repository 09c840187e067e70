"""Finds a folder's checker, interactor, validator and generator, in any language."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from roundtable.loaders import file_names
from roundtable.loaders.common import Given
from roundtable.loaders.file_names import COMPILED, SOURCES, extension, stem
from roundtable.loaders.listing import Listing
from roundtable.model.problem import Generator, Programs, Unused
from roundtable.support.errors import JudgeError
from roundtable.support.text import read_text

_DATA = [
    "in",
    "ans",
    "out",
    "txt",
    "dat",
    "a",
    "ok",
    "sol",
    "csv",
    "json",
    "xml",
    "yaml",
    "yml",
    "toml",
    "ini",
    "cfg",
    "conf",
    "desc",
]
# Users can add languages, so any other extension may be that of a program.
_NOT_SOURCE = file_names.BYSTANDERS.union(_DATA, COMPILED, file_names.BACKUPS, file_names.ARCHIVES)
_JUDGING_ROLES = ("checker", "interactor")
_HINT = re.compile(r"check|chk|spj|judge|grader|scorer|interact|valid|generator|testing.tool")
_LIKE_A_JUDGE = (
    r"(?i)check|chk|spj|judge|grader|scorer|interact|testing.tool|output.?validator"
    r"|.*(checker|interactor)([^a-z].*)?"
)
_TOOL_FOLDERS = ("files/", "check/", "cor/", "checker/", "checkers/", "interactor/")  # Polygon, CMS


class Tools(NamedTuple):
    checker: Path | None
    interactor: Path | None
    validator: Path | None
    generator: Path | None
    unused: list[Unused]

    def programs(self, solution: Path | None = None) -> Programs:
        return Programs(
            solution,
            generator=Generator(self.generator) if self.generator else None,
            validators=(self.validator,) if self.validator else (),
        )


def _is_source(file: str) -> bool:
    end = extension(file)
    return end[:1].isalpha() and end not in _NOT_SOURCE and not end.startswith(("in", "out"))


def _programs_in(listing: Listing) -> list[str]:
    """Narrows thousands of files to the few that could be a tool, in source or compiled."""
    if not _HINT.search("/".join(listing.files).lower()):
        return []
    return [file for file in listing.files if _HINT.search(file.lower())]


def _home(file: str) -> str:
    return file[: file.rfind("/") + 1]


def find_solution(listing: Listing, *stems: str) -> Path | None:
    """The report names the solution, so where there are several the first will do."""
    named = [file for file in listing.files if file.startswith(stems) and "/" not in file]
    found = [
        file
        for wanted in stems
        for file in named
        if file.startswith(f"{wanted}.") and _is_source(file)
    ]
    return listing.folder / found[0] if found else None


def find_program(folder: Path, role: str, other_than: Path) -> Path | None:
    """The one source in a folder that is named for its role."""
    found = [
        path
        for path in sorted(folder.glob(f"{role}.*"))
        if path.stem == role and _is_source(path.name) and not path.samefile(other_than)
    ]
    if len(found) > 1:
        names = ", ".join(path.name for path in found)
        raise JudgeError(f"{folder}: several programs could be the {role}: {names}; use --{role}")
    return found[0] if found else None


class _Search:
    def __init__(self, listing: Listing, inputs: Sequence[str]) -> None:
        self.folder = listing.folder
        self.files = _programs_in(listing)
        self.inputs = inputs

    def tests_below(self, file: str) -> list[bool]:
        return [name.startswith(_home(file)) for name in self.inputs]

    def serves_all(self, file: str) -> bool:
        """Whether it lies at the top, or in a folder that holds all the tests."""
        return "/" not in file or (bool(self.inputs) and all(self.tests_below(file)))

    def plays(self, file: str, role: str) -> bool:
        if stem(file).lower() == role:
            return True
        polygon = role == "checker" and stem(file) == "check" and extension(file) in SOURCES
        return polygon and "testlib.h" in read_text(self.folder / file)

    def find(self, role: str) -> str | None:
        named = [file for file in self.files if self.plays(file, role)]
        sources = list(filter(_is_source, named))
        found = list(filter(self.serves_all, sources))
        if role in _JUDGING_ROLES:
            found = [file for file in found if stem(file) != "check"] or found
            found = found or [
                file
                for file in self.files
                if _home(file) == f"{role}/"
                and extension(file) in SOURCES
                and not any(self.tests_below(file))
            ]
            self.refuse_unusable(role, named, bool(found))
        if len(found) > 1:
            raise JudgeError(
                f"{self.folder}: several programs could be the {role}: {', '.join(found)}; keep one"
            )
        return found[0] if found else None

    def refuse_unusable(self, role: str, named: Sequence[str], found: bool) -> None:
        """Judging without these could give a wrong verdict."""
        for file in named:
            path, source = self.folder / file, _is_source(file)
            if source and not self.serves_all(file) and any(self.tests_below(file)):
                raise JudgeError(
                    f"{path}: the {role} of only some tests; judge its folder alone, "
                    f"or give it with --{role}"
                )
            if found or not (self.serves_all(file) or _home(file) in _TOOL_FOLDERS):
                continue
            if source:
                raise JudgeError(f"{path}: give it with --{role}, or move it to {self.folder}")
            if extension(file) in ("", *COMPILED) and not any(map(_is_source, named)):
                raise JudgeError(f"{path}: a compiled {role}; put its source here, or use --{role}")


def lookalikes(listing: Listing, used: Collection[Path | None], why: str) -> list[Unused]:
    """The unused programs whose names suggest that they judge."""
    found = [
        file
        for file in _programs_in(listing)
        if _is_source(file) and re.fullmatch(_LIKE_A_JUDGE, stem(file))
    ]
    real = {path.resolve() for path in used if path} if found else set()
    return [Unused(file, why) for file in found if (listing.folder / file).resolve() not in real]


def find_tools(listing: Listing, given: Given, inputs: Sequence[str] = ()) -> Tools:
    """What a flag gives is not looked for. `inputs` are those of the cases."""
    search = _Search(listing, inputs)
    if given.solution:
        own = given.solution.resolve()
        search.files = [file for file in search.files if (listing.folder / file).resolve() != own]

    def tool(role: str, stated: Path | None) -> Path | None:
        found = None if stated else search.find(role)
        return listing.folder / found if found else None

    checker, interactor = tool("checker", given.checker), tool("interactor", given.interactor)
    used = (checker, interactor, given.checker, given.interactor, given.solution)
    unused = lookalikes(listing, used, "if it judges, give it with --checker or --interactor")
    validator, generator = tool("validator", given.validator), tool("generator", given.generator)
    return Tools(checker, interactor, validator, generator, unused)
