"""The tests that the cph extension for VS Code keeps for a source, in .cph/ beside it."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from roundtable.loaders.common import Given
from roundtable.model.problem import About, Case, Checking, Problem, equal_shares
from roundtable.support.errors import JudgeError

SUFFIX = ".prob"


def file_for(source: Path) -> Path | None:
    """Its name ends in a hash of the source's path, which is stale once the folder has moved."""
    source = source.absolute()
    folder, start = source.parent / ".cph", f".{source.name}_"
    names = sorted(os.listdir(folder)) if folder.is_dir() else []
    found = [
        name
        for name in names
        if name.startswith(start) and name.endswith(SUFFIX) and name[len(start) : -5].isalnum()
    ]
    own = start + hashlib.md5(bytes(source), usedforsecurity=False).hexdigest() + SUFFIX
    if len(found) > 1 and own not in found:
        raise JudgeError(f"{folder}: {' and '.join(found)} are both for {source.name}; name one")
    return folder / (own if own in found else found[0]) if found else None


def load_cph(path: Path, scratch: Callable[[], Path], given: Given) -> Problem:
    from roundtable.loaders.companion_file import read_problem

    stated = read_problem(path.read_bytes(), str(path))
    if stated.custom_checker_path.strip() and not given.checker:
        raise JudgeError(
            f"{path}: has a checker for cph, which is called differently; give one with --checker"
        )
    folder, judged, unanswered = scratch(), [], []
    for number, test in enumerate(stated.tests, 1):
        input_, answer = folder / f"{number}.in", folder / f"{number}.ans"
        input_.write_text(test.input)
        answer.write_text(test.output)
        if test.output.strip() or (given.interactor and test.input.strip()):
            judged.append(Case(str(number), input_, answer, sample=True))
        elif test.input.strip():
            unanswered.append(Case(str(number), input_))
    problem = Problem(
        stated.name,
        path.parent,
        tuple(judged),
        equal_shares(judged),
        about=About(stated.name, url=stated.url if stated.url.startswith("http") else ""),
        checking=Checking(interactive=stated.interactive),
        unanswered=tuple(unanswered),
    )
    return problem.with_limits(**stated.limits())
