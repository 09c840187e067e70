"""Makes and loads folders of tests."""

import tempfile
from pathlib import Path

from roundtable.loaders import targets
from roundtable.loaders.common import Given
from support import write


def load(path, **flags):
    return targets.load(
        Path(path).absolute(), lambda: Path(tempfile.mkdtemp(dir=".")), Given(**flags)
    )


def folder_of(*names, at="t"):
    """Each file holds its own name."""
    return write(at, {name: name for name in names})


def pairs_of(problem):
    return {
        case.name: (case.input.read_text(), case.answer and case.answer.read_text())
        for case in problem.cases
    }


def unused_in(problem):
    return {entry.file for entry in problem.unused}


def with_answers(*inputs):
    return [*inputs, *(name.replace("input", "output").replace(".in", ".out") for name in inputs)]
