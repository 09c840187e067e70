"""NAME.args and NAME.files/, which give the program of NAME.in its arguments and data files."""

import shlex
from collections.abc import Sequence

from roundtable.loaders.listing import Listing
from roundtable.model.problem import Case
from roundtable.support.errors import JudgeError
from roundtable.support.files import walk
from roundtable.support.text import read_text


def with_extras(cases: Sequence[Case], listing: Listing) -> list[Case]:
    present = {listing.folder / name for name in listing.extras}

    def whole(case: Case) -> Case:
        assert case.input
        folder = case.input.with_suffix(".files")
        if (path := case.input.with_suffix(".args")) in present:
            try:
                case = case._replace(arguments=tuple(shlex.split(read_text(path))))
            except ValueError as error:
                raise JudgeError(f"{path}: {error}".replace(": No ", ": no ")) from None
        return case._replace(files=folder) if folder in present and walk(folder) else case

    return list(map(whole, cases) if present else cases)
