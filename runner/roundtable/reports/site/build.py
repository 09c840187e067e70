"""Builds the site in the cache, and copies it from there into a user's folder."""

import importlib.metadata
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from roundtable.reports.site.sources import Sources, find_sources, path_of
from roundtable.support import files
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from roundtable.support.own_code import code_digest
from roundtable.support.paths import shown
from roundtable.support.text import stated_encoding
from roundtable.support.written import WrittenLog, remove_unedited

_DEAD_LINKS = "dead-links.json"


class Site(NamedTuple):
    folder: Path
    remarks: list[str]


def _generator_versions() -> list[str]:
    try:
        return [importlib.metadata.version(name) for name in ("sphinx", "furo")]
    except importlib.metadata.PackageNotFoundError as error:
        advice = 'in the checkout: pip install ".[site]"'
        raise JudgeError(f"the site needs {error.name}; {advice}") from None


def _build(sources: Sources, work: Path, entry: Path) -> None:
    from roundtable.reports.site.contents import Contents
    from roundtable.reports.site.generator import generate

    contents = Contents(sources)
    generate(contents.pages(), work, entry / "site")
    for place in contents.copies():
        files.copy_whole(sources[place], entry / "site" / place)
    (entry / _DEAD_LINKS).write_text(json.dumps(contents.dead_links()))


def built_site(cache: Cache, notify: Callable[[str], None]) -> Site:
    versions, sources = _generator_versions(), find_sources()
    hashes = {place: files.sha256(path) for place, path in sources.items()}
    own_code = code_digest("loaders", "reports", "support")

    def make(entry: Path) -> None:
        notify("building the site, once")
        _build(sources, cache.scratch(), entry)

    entry = cache.obtain(files.digest("site", versions, own_code, stated_encoding(), hashes), make)
    remarks = [
        f"{shown(path_of(place))}: its link to {shown(path_of(target))} leads nowhere"
        for place, target in json.loads((entry / _DEAD_LINKS).read_text())
    ]
    return Site(entry / "site", remarks)


def publish(site: Site, out: Path) -> None:
    """Replaces and removes only what it wrote itself, and nobody has edited since."""
    log = WrittenLog(out)
    earlier = log.read()
    paths = sorted(path for path in site.folder.rglob("*") if path.is_file())
    wanted = {str(path.relative_to(site.folder)): files.sha256(path) for path in paths}
    present = {name: files.sha256(out / name) for name in wanted if (out / name).is_file()}
    stale = [name for name, new in wanted.items() if present.get(name) != new]
    for name in stale:
        if os.path.lexists(out / name) and present.get(name) not in earlier.get(name, ()):
            raise JudgeError(f"{out / name}: exists, and is not as `judge site` wrote it; move it")
    out.mkdir(parents=True, exist_ok=True)
    for name in stale:
        log.add(name, wanted[name])
        files.replace(out / name, (site.folder / name).read_bytes())
    remove_unedited(out, {name: ours for name, ours in earlier.items() if name not in wanted})
