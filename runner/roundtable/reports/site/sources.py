"""The files that the site may publish, each under its place: its path in a checkout."""

from pathlib import Path

from roundtable.support import files
from roundtable.support.paths import PROBLEMS, ROOT

Sources = dict[str, Path]

LISTED_FOLDERS = {
    "templates": "Library headers",
    "testdata/toolkit": "Toolkit headers",
    "docs/schemas": "JSON Schemas",
}


def path_of(place: str) -> Path:
    top, _, rest = place.partition("/")
    return PROBLEMS / rest if top == "problems" else ROOT / place


def _is_public(path: Path) -> bool:
    """Neither a secret case, nor what a link leads to outside the collection."""
    secret = path.relative_to(PROBLEMS).parts[2:4] == ("data", "secret")
    return not secret and path.resolve().is_relative_to(PROBLEMS.resolve())


def find_sources() -> Sources:
    own = [ROOT / name for name in ("README.md", "CONTRIBUTING.md", "LICENSE")]
    own += [path for folder in ("docs", *LISTED_FOLDERS) for path in files.children(ROOT / folder)]
    found = {str(path.relative_to(ROOT)): path for path in own}
    for path in filter(_is_public, files.walk(PROBLEMS)):
        found[f"problems/{path.relative_to(PROBLEMS)}"] = path
    return {place: path for place, path in found.items() if path.is_file()}
