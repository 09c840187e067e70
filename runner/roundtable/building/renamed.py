"""Undoes what course sites, browsers and file managers add to the name of a second copy."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import PurePath
from typing import NamedTuple

_ADDITION = (
    r"(?i)(?<=[^/])(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+| ?\(\d+\)"
    r"|(?: - |[ _-])(?:copy|복사본)(?: \d+)?| \d){1,3}(?=\.[\w+]+$)"
)


class Restored(NamedTuple):
    names: dict[str, str]  # as handed in -> as the program knows it
    doubt: str


def original_name(name: str) -> str:
    return re.sub(_ADDITION, "", name)


def restore_names(
    texts: Mapping[str, str], others: list[str], always: Callable[[str], bool] = lambda _: False
) -> Restored:
    """A file gets its old name if a source asks for that, and for no other file of that name.

    `texts` are the sources, and `others` the names of the remaining files.
    """
    versions: dict[str, list[str]] = {}
    for name in (*texts, *others):
        versions.setdefault(original_name(name), []).append(name)
    names, doubt = {}, ""
    for original, copies in versions.items():
        if copies == [original]:
            continue
        path = PurePath(original)
        code = "\n".join(text for name, text in texts.items() if name not in copies)
        if any(os.path.basename(name) in code for name in copies if name != original):
            continue
        is_source = copies[0] in texts
        word = rf"\b{re.escape(path.stem if is_source else path.name)}\b"
        wanted = path.stem.lower() != "main" and re.search(word, code)
        if len(copies) == 1 and (wanted or (is_source and always(copies[0]))):
            names[copies[0]] = original
        elif wanted and len({texts.get(name, name) for name in copies}) > 1:
            doubt = f"several versions of {original}: {', '.join(sorted(copies))}"
        elif wanted and original not in copies:
            names[copies[0]] = original
    return Restored(names, doubt)
