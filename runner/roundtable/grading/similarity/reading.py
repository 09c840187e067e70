"""Reads the programs to compare, and starter code, out of files, folders and zips."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from roundtable.building.source import is_header
from roundtable.grading.intake.download import CLASS_FILES, CLASS_MIB
from roundtable.grading.intake.gathering import Gatherer, entries_of
from roundtable.grading.intake.handed_in import LARGEST_PROGRAM, LARGEST_SOURCE
from roundtable.grading.similarity.programs import Program
from roundtable.judging.engine import Engine
from roundtable.support.archive import Budget, unpack
from roundtable.support.errors import JudgeError, explain
from roundtable.support.names import natural_key
from roundtable.support.text import decode


class Skipped(NamedTuple):
    """An entry, or a file in one, that was not compared."""

    name: str
    reason: str


def _text_of(name: str, path: str) -> bytes:
    if os.path.getsize(path) > LARGEST_SOURCE:
        raise JudgeError(f"{name}: larger than the limit of {LARGEST_SOURCE >> 20} MiB")
    return decode(Path(path).read_bytes(), name).encode(errors="replace")


def _sources(
    engine: Engine, name: str, path: Path, budget: Budget
) -> tuple[dict[str, bytes], list[str]]:
    """With what could not be read."""
    gatherer = Gatherer(engine.cache.scratch, budget)
    files: dict[str, bytes] = {}
    for file, place in gatherer.files(name, path):
        if not (engine.languages.of_file(file) or is_header(file)):
            continue
        try:
            text = _text_of(file, place)
        except (JudgeError, OSError) as error:
            gatherer.notes.append(explain(error))
            continue
        while file in files:  # a zip beside its unpacked folder
            file = f"./{file}"
        files[file] = text
        if sum(map(len, files.values())) > LARGEST_PROGRAM:
            raise JudgeError(f"more source than the limit of {LARGEST_PROGRAM >> 20} MiB")
    return files, gatherer.notes


def read_starter(engine: Engine, paths: Iterable[Path]) -> Program:
    files: dict[str, bytes] = {}
    for number, path in enumerate(paths):
        if not path.exists():
            raise JudgeError(f"{path}: no such file or folder")
        found, faults = _sources(engine, path.name, path.resolve(), Budget(CLASS_MIB, CLASS_FILES))
        if faults:
            raise JudgeError(f"the starter code in {path}: {faults[0]}")
        files |= {f"{number}/{name}": text for name, text in found.items()}
    return Program("starter", files)


def read_programs(
    engine: Engine, folder: Path, ignored: Collection[Path]
) -> tuple[list[Program], list[Skipped]]:
    """One for each entry of the folder or zip."""
    if not folder.exists():
        raise JudgeError(f"{folder}: no such folder or zip file")
    budget = Budget(CLASS_MIB, CLASS_FILES)
    programs, skipped = [], []
    if not folder.is_dir():
        archive, folder = folder, engine.cache.scratch()
        skipped = [Skipped(*lost) for lost in unpack(archive, folder, [budget]).items()]
    _ = engine.languages.table  # read here, so that no entry gets the blame for a fault in it
    entries = entries_of(folder)
    for name in sorted(entries, key=natural_key):
        if Path(os.path.realpath(entries[name])) in ignored:
            continue
        try:
            files, faults = _sources(engine, name, entries[name], budget)
        except (JudgeError, OSError) as error:
            files, faults = {}, [explain(error)]
        skipped += [Skipped(name, fault.removeprefix(f"{name}: ")) for fault in faults]
        if files:
            programs.append(Program(name, files))
        elif not faults:
            skipped.append(Skipped(name, "no source file in a known language"))
    return programs, skipped
