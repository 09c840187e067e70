"""A hash of the judge's own code, for stored results that a change to it outdates."""

import functools

from roundtable.support.files import digest, folder_digest
from roundtable.support.paths import PACKAGE


@functools.cache
def code_digest(*packages: str) -> str:
    return digest([folder_digest(PACKAGE / name) for name in packages])
