"""Programs that differ only in their file's name run under one name, and so share a result."""

import os
import re
from pathlib import Path

from roundtable.building.source import Source
from roundtable.model.results import CaseResult

_STEM = "submission"


def with_neutral_name(source: Source) -> Source:
    """Only where the name cannot matter: a lone file that never refers to itself."""
    language, path = source.language, Path(source.main)
    if len(source.on_disk()) > 1 or not (language.is_c_family or language.key == "python"):
        return source
    content = source.files[source.main]
    stems = re.escape(os.fsencode(path.stem)), _STEM.encode()
    if re.search(rb"\b(?:import|from|include|open)\b.*\b(?:%s|%s)\b" % stems, content):
        return source
    name = _STEM + path.suffix
    saved = {name: source.saved[source.main]} if source.saved else {}
    return source._replace(files={name: content}, saved=saved, main=name)


def renamed(case: CaseResult, old: str, new: str) -> CaseResult:
    """The result as the compiler and the runtime would have put it under the new name."""
    return case._replace(
        message=case.message.replace(old, new),
        stderr=case.stderr.replace(os.fsencode(old), os.fsencode(new)),
    )
