"""The metadata of many problems at once, remembered because hundreds of YAML files parse slowly."""

from collections.abc import Sequence
from pathlib import Path

from roundtable.model.problem import About
from roundtable.support.files import digest
from roundtable.support.remembered import remembered
from roundtable.support.text import stated_encoding

VERSION = 2


def read_abouts(files: Sequence[Path]) -> list[About]:
    """Of each problem.yaml, in order."""

    def parse() -> list[About]:
        from roundtable.loaders.problem_file import read_about

        return [read_about(file) for file in files]

    contents = [file.read_bytes() for file in files]
    rows = remembered(digest("about", VERSION, About._fields, stated_encoding(), contents), parse)
    return [about._replace(tags=tuple(about.tags)) for about in map(About._make, rows)]
