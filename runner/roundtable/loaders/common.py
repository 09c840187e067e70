"""What the command line tells the loaders."""

from pathlib import Path
from typing import NamedTuple


class Given(NamedTuple):
    """What the command line says that bears on reading a folder."""

    solution: Path | None = None
    checker: Path | None = None
    interactor: Path | None = None
    validator: Path | None = None
    generator: Path | None = None
    has_model: bool = False  # a model solution will give the missing answers
    picks_cases: bool = False
    ignored: tuple[Path, ...] = ()  # such as submissions that lie among the tests
