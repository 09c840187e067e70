"""From what the user typed to problems."""

import os
from collections.abc import Callable
from pathlib import Path

from roundtable.loaders import collection, cph, workspace
from roundtable.loaders.bare import load_bare
from roundtable.loaders.common import Given
from roundtable.loaders.file_names import has_test_extension
from roundtable.loaders.listing import glance
from roundtable.loaders.loose_cases import has_tests, matches_in, misplaced
from roundtable.model.problem import Problem
from roundtable.support.errors import JudgeError, suggest

ARCHIVE_SUFFIXES = (".zip", ".kpp")
_TARGET_SUFFIXES = (*ARCHIVE_SUFFIXES, cph.SUFFIX)
ARCHIVE_MIB, ARCHIVE_FILES = 4096, 100_000
_PACKAGE_FOLDERS = (
    "submissions",
    "problem_statement",
    "statement",
    "input_validators",
    "input_format_validators",
)
POLYGON_FILE = "problem.xml"
_MARKERS = ("problem.yaml", workspace.FILE, POLYGON_FILE)


def is_workspace(folder: Path) -> bool:
    return (folder / workspace.FILE).is_file()


def is_problem(folder: Path) -> bool:
    return any((folder / marker).is_file() for marker in _MARKERS)


def enclosing(start: Path = Path()) -> Path | None:
    """The problem or workspace that holds a folder: by default, the one that we stand in."""
    here = Path(os.path.abspath(start))
    return next((folder for folder in (here, *here.parents) if is_problem(folder)), None)


def _refuse_loose_tests(folder: Path, problems: list[Path]) -> None:
    """Judging only the problems would leave these out."""
    for match in matches_in(glance(folder, problems)):
        if match.inputs and match.answers and has_test_extension(match.inputs[0]):
            raise JudgeError(
                f"{folder / match.inputs[0]}: a test beside problems such as "
                f"{min(problems).name}, and in none of them; name each problem or folder of tests"
            )


def locate(name: str) -> list[Path]:
    """A path comes before a name in the collection, unless it is a folder with no tests."""
    path = Path(os.path.abspath(name))
    if path.name in _MARKERS:
        path = path.parent
    if os.path.isdir(path):
        if is_problem(path):
            return [path]
        inner = [
            found.parent
            for depth in ("*", "*/*")
            for marker in _MARKERS
            for found in path.glob(f"{depth}/{marker}")
        ]
        if inner:
            _refuse_loose_tests(path, inner)
            return sorted(inner)
        namesakes = [] if "/" in name else collection.by_folder(name)
        return namesakes if namesakes and not has_tests(path) else [path]
    if os.path.isfile(path) and path.suffix.lower() in _TARGET_SUFFIXES:
        return [path]
    if found := collection.find(name):
        return found
    if os.path.exists(path):
        raise JudgeError(f"{name}: not a problem, a folder of tests or a zip of one")
    nearby = os.listdir(path.parent) if os.path.isdir(path.parent) else []
    hint = suggest(path.name, [*nearby, *collection.names()])
    raise JudgeError(f"{name}: no such problem, file or folder{hint}")


def is_program(name: str) -> bool:
    """Whether an argument is a solution rather than a target."""
    path = Path(name)
    if os.path.isfile(path):
        by_suffix = path.suffix.lower() not in _TARGET_SUFFIXES and path.name not in _MARKERS
        return by_suffix and bool(path.suffix or not collection.find(name))
    return False


def is_program_folder(name: str) -> bool:
    path = Path(os.path.abspath(name))
    return (
        os.path.isdir(path)
        and locate(name) == [path]
        and not is_problem(path)
        and not has_tests(path)
    )


def locate_one(name: str) -> Path:
    found = locate(name)
    if len(found) > 1:
        raise JudgeError(f"{name} holds {len(found)} problems; name one, such as {found[0].name}")
    return found[0]


def _unpacked(path: Path, scratch: Path) -> Path:
    from roundtable.support.archive import Budget, unpack

    folder = scratch / path.stem
    folder.mkdir()
    if skipped := unpack(path, folder, [Budget(ARCHIVE_MIB, ARCHIVE_FILES)], follow_links=True):
        name, why = next(iter(skipped.items()))
        raise JudgeError(f"{path}: {name} {why}")
    while (
        len(inside := list(folder.iterdir())) == 1
        and inside[0].is_dir()
        and inside[0].name != "sample"
    ):
        folder = inside[0]
    return folder


def load(path: Path, scratch: Callable[[], Path], given: Given = Given()) -> Problem:
    """`scratch` gives a folder to unpack into, should one be needed."""
    if path.suffix == cph.SUFFIX and path.is_file():
        return cph.load_cph(path, scratch, given)
    if path.is_file():
        place = scratch()
        folder = _unpacked(path, place)
        try:
            if is_problem(folder):
                return load(folder, scratch, given)
            problem = load_bare(folder, given, str(folder.relative_to(place)))
        except JudgeError as error:
            raise JudgeError(str(error).replace(str(folder), str(path))) from None
        return problem._replace(name=path.stem)
    if is_workspace(path):
        return workspace.load_workspace(
            path, lambda name: _load_original(name, scratch, given), given
        )
    if (path / "problem.yaml").is_file():
        return _load_described(path, scratch, given)
    if (path / POLYGON_FILE).is_file():
        from roundtable.loaders.polygon import load_polygon
        from roundtable.loaders.polygon_file import read_polygon_file

        if root := read_polygon_file(path / POLYGON_FILE):
            return load_polygon(path, root)
    return load_bare(path, given, path.name)


def _load_described(path: Path, scratch: Callable[[], Path], given: Given) -> Problem:
    """Our folders and Kattis packages both have a problem.yaml."""
    from roundtable.support.schema import Document

    document = Document.load_cached(path / "problem.yaml")
    kattis_like = any((path / name).is_dir() for name in _PACKAGE_FOLDERS)
    ours = (
        document.has("title")
        or (path / "solution.cpp").exists()
        or (document.has("version") and not kattis_like)
    )
    if ours and not document.has("problem_format_version"):
        from roundtable.loaders.problem_folder import load_folder

        return load_folder(path, document, given)
    from roundtable.loaders.kattis import load_package

    return _with_unread_data(load_package(path, document, scratch))


def _with_unread_data(package: Problem) -> Problem:
    """The format lets data/ hold other files, so those that look like tests get only a note."""
    listing = glance(package.path / "data")
    top = len(str(listing.folder)) + 1
    read = {str(path)[top:] for case in package.cases for path in (case.input, case.answer)}
    for_validators = ("invalid_", "valid_output/", "bad/")
    rest = [f for f in listing.files if f not in read and not f.startswith(for_validators)]
    unread = misplaced(listing._replace(files=rest), "not part of a case of the package")
    return package._replace(unused=(*package.unused, *(entry.below("data") for entry in unread)))


def _load_original(name: str, scratch: Callable[[], Path], given: Given) -> Problem:
    found = [Path(name)] if os.path.isabs(name) and os.path.exists(name) else collection.find(name)
    if len(found) != 1 or is_workspace(found[0]):
        raise JudgeError(f"{workspace.FILE}: the problem {name} was not found")
    return load(found[0], scratch, given)
