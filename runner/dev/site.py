"""Builds the site of the whole collection, and follows every link on it."""

import tempfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from dev import tools
from dev.tools import JUDGE


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors = {""}
        self.links: set[tuple[str, str]] = set()
        self.feed(path.read_text())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id":
                self.anchors.add(value or "")
            elif name in ("href", "src", "action"):
                self.links.add((tag, value or ""))


def dead_links(site: Path) -> list[str]:
    """Those to a missing file or heading, and whatever a page would load from the network."""
    pages = {path.resolve(): _Page(path) for path in site.rglob("*.html")}

    def works(path: Path, tag: str, link: str) -> bool:
        url = urlsplit(link)
        if url.scheme or url.netloc:
            return tag == "a"
        target = (path.parent / unquote(url.path)).resolve() if url.path else path
        if target in pages:
            return unquote(url.fragment) in pages[target].anchors
        return target.is_file() and target.is_relative_to(site.resolve())

    return [
        f"{path.relative_to(site.resolve())}: {link}"
        for path, page in pages.items()
        for tag, link in sorted(page.links)
        if not works(path, tag, link)
    ]


def run() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        if not tools.call(JUDGE, "site", "--out", folder):
            return False
        dead = dead_links(Path(folder))
    print("\n".join(f"dead link in {link}" for link in dead) or "no dead link")
    return not dead
