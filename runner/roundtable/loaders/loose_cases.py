"""The cases of a folder of tests. Each file that looks like a test is used or named."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from roundtable.loaders import file_names
from roundtable.loaders.file_names import ARCHIVES, BACKUPS, base_name, extension
from roundtable.loaders.listing import Listing, list_files
from roundtable.loaders.pairs import Match, files_of, pair
from roundtable.model.problem import Case, Unused
from roundtable.support.errors import JudgeError
from roundtable.support.names import natural_key

_AROUND_NAME = re.compile(r"(?i)^(in|inputs?)/|(\.in|\.input)(\.txt)?$|\.txt$")
_USUAL_EXTENSION = r"(in|inp|input|ans|answer|out|output|expected|ok|sol|txt|dat)?\d*|\d+[a-z]+"
_SURELY_A_TEST = r"(?i)\.(in|ans|out)(\.txt)?$|\d|(^|/)(in|inputs?)/[^/]*$"


def _is_compiled(folder: Path, file: str) -> bool:
    """Such as a.out. Numbered files are not opened, as there may be thousands."""
    if not (re.fullmatch(r"\D*\.out", file) and (folder / file).is_file()):
        return False
    with (folder / file).open("rb") as content:
        return content.read(4) == b"\x7fELF"


def _unlikely_pairs(files: Iterable[str]) -> list[Match]:
    """Pairs with the extension of a program or a document, such as in/1.md and out/1.md."""
    unlikely = [
        file for file in files if not (file_names.can_be_a_test(file) or file_names.is_readme(file))
    ]
    return [match for match in pair(unlikely) if match.inputs and match.answers]


def _is_numbered_in_role_folder(match: Match) -> bool:
    """Unlike input/mod.rs and output/mod.rs."""
    file = match.inputs[0]
    return file_names.is_in_role_folder(file) and any(map(str.isdigit, base_name(file)))


def matches_in(listing: Listing) -> list[Match]:
    """With the numbered inputs of Polygon that lack their answer."""
    files = [
        file
        for file in file_names.possible_tests(listing.files)
        if not (file.endswith(".out") and _is_compiled(listing.folder, file))
    ]
    matches = pair(files)
    named = files_of(matches)
    if len(named) == len(listing.files):
        return matches
    homes = {
        file.rpartition("/")[0]
        for file in named
        if base_name(file).isdecimal() and f"{file}.a" in named
    }
    numbered = [
        Match([file], [], [])
        for file in files
        if file not in named
        and base_name(file).isdecimal()
        and (not matches or file.rpartition("/")[0] in homes)
    ]
    others = _unlikely_pairs(file for file in listing.files if file not in named)
    return [*matches, *numbered, *filter(_is_numbered_in_role_folder, others)]


def _is_surely_a_test(file: str) -> bool:
    if file.endswith(".a"):  # or a library
        return file_names.stem(file).isdecimal()
    usual = re.fullmatch(_USUAL_EXTENSION, extension(file))
    return bool(usual and re.search(_SURELY_A_TEST, file)) and base_name(file) != "a.out"


def _are_equal(folder: Path, first: str, second: str) -> bool:
    import filecmp

    return filecmp.cmp(folder / first, folder / second, shallow=False)


def _surplus(folder: Path, match: Match) -> Iterator[Unused]:
    """What a case has besides one input and one answer."""
    for files, role in ((match.inputs, "inputs"), (match.answers, "answers")):
        for other in files[1:]:
            if not _are_equal(folder, files[0], other):
                raise JudgeError(
                    f"{folder / files[0]} and {other}: two different {role} for one case; "
                    "rename or remove one"
                )
            yield Unused(other, "a copy of a file that is used")
    for output in match.outputs:
        yield Unused(output, "the case has another answer file, which comes first")


def _halves(folder: Path, halves: Sequence[Match], whole: Sequence[Match]) -> Iterator[Unused]:
    """An input without its answer is an error, and so is the reverse, if surely a test."""
    used = {base_name(match.inputs[0]): match.inputs[0] for match in whole} if halves else {}
    inputs = [file for match in halves for file in match.inputs]
    answers = [file for match in halves for file in match.answers + match.outputs]
    for files, lack in ((inputs, "an answer"), (answers, "an input")):
        lonely = []
        for file in files:
            namesake = used.get(base_name(file))
            if namesake and _are_equal(folder, file, namesake):  # as in Library Checker's gen/
                yield Unused(file, "a copy of a file that is used")
            elif _is_surely_a_test(file):
                lonely.append(file)
            elif file_names.looks_like_a_test(file) or (files is inputs and whole):
                yield Unused(file, f"without {lack}")
        if lonely:
            first = min(lonely, key=natural_key)
            more = f" (and {len(lonely) - 1} more)" if len(lonely) > 1 else ""
            raise JudgeError(f"{folder / first}: a test file without {lack}{more}")


def strays(listing: Listing, accounted: Collection[str]) -> Iterator[Unused]:
    """The other files that look like tests, or may hold some."""
    rest = [file for file in listing.files if file not in accounted]
    for file in sorted(files_of(_unlikely_pairs(rest))):
        if any(map(str.isdigit, file)) or file_names.is_in_role_folder(file):
            yield Unused(file, "its extension is that of a program or a document")
    for file in rest:
        if extension(file) in ARCHIVES:
            inner = file.rpartition(".")[0]
            if file_names.has_test_extension(inner) and inner not in accounted:
                raise JudgeError(f"{listing.folder / file}: a compressed test file; unpack it")
            yield Unused(file, "an archive inside the folder is not opened")
        elif file_names.looks_like_a_test(file) and not _is_compiled(listing.folder, file):
            backup = extension(file) in BACKUPS
            yield Unused(file, "a backup" if backup else "not named as an input or an answer")


def _named(folder: Path, matches: Sequence[Match]) -> list[Case]:
    files = [match.inputs[0] for match in matches]
    names = [_AROUND_NAME.sub("", file) or file for file in files]
    if len(set(names)) < len(names):
        names = files
    inner = "test/" if all(name.startswith("test/") for name in names) else ""
    cases = []
    for name, file, match in zip(names, files, matches, strict=True):
        answer = match.answers[0] if match.answers else ""
        public = file_names.says_public(file) and not file_names.says_private(answer)
        stored = folder / answer if answer else None
        cases.append(Case(name.removeprefix(inner), folder / file, stored, public))
    return sorted(cases, key=lambda case: natural_key(case.name))


def cases_of(
    folder: Path, matches: Sequence[Match], answers_optional: bool
) -> tuple[list[Case], list[Unused]]:
    """In natural order. Answers are optional with an interactor, and in a workspace."""
    whole: list[Match] = []
    halves: list[Match] = []
    for match in matches:
        alone = answers_optional and match.inputs and _can_stand_alone(match.inputs[0])
        (whole if match.inputs and (match.answers or alone) else halves).append(match)
    unused = list(_halves(folder, halves, whole))
    for match in whole:
        if len(match.inputs) > 1 or len(match.answers) > 1 or match.outputs:
            unused += _surplus(folder, match)
    return _named(folder, whole), unused


def _can_stand_alone(file: str) -> bool:
    return _is_surely_a_test(file) or base_name(file).lower() in ("input.txt", "in.txt")


def misplaced(listing: Listing, why: str) -> list[Unused]:
    """The tests in a place where none are read."""
    return [
        Unused(file, why)
        for match in matches_in(listing)
        for file in match.files
        if (match.inputs and match.answers) or file_names.has_test_extension(file)
    ]


def has_tests(folder: Path) -> bool:
    """Half a test counts, since loading will name it."""
    try:
        matches = matches_in(list_files(folder))
    except JudgeError:
        return True
    return any(
        (match.inputs and match.answers)
        or (_is_surely_a_test(match.files[0]) and not base_name(match.files[0]).isdecimal())
        for match in matches
    )
