"""Gives the pages to Sphinx, which adds the theme, the navigation and the search.

This module is also the Sphinx extension that reads them.
"""

import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.parsers import Parser
from sphinx.util.docutils import docutils_namespace
from sphinx.util.typing import ExtensionMetadata

from roundtable.reports.site.page import PAGE_FILES, Page
from roundtable.support import files
from roundtable.support.display import printable

_SETTINGS = {
    "project": "Roundtable",
    "extensions": [__name__, "sphinx.ext.githubpages"],
    "smartquotes": False,
    "html_theme": "furo",
    "html_title": "Roundtable",
    "html_static_path": [str(PAGE_FILES / "static")],
    "html_css_files": ["site.css"],
    "html_js_files": ["site.js"],
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    # A summary could quote an editorial, and a page opened from disk may not fetch one.
    "html_show_search_summary": False,
}


def _document_name(file: str) -> str:
    return file.removesuffix(".html")


def _section(anchor: str, title: str, html: str) -> nodes.section:
    heading = nodes.title("", printable(title))
    return nodes.section("", heading, nodes.raw("", html, format="html"), ids=[anchor])


def _sidebar_menu(parent: str, caption: str, items: Iterable[tuple[str, str]]) -> nodes.Element:
    entries = [(printable(title), _document_name(file)) for title, file in items]
    return addnodes.toctree(
        parent=parent,
        caption=caption,
        entries=entries,
        includefiles=[name for _, name in entries],
        maxdepth=1,
        hidden=True,
        titlesonly=True,
        glob=False,
        numbered=0,
    )


class _PageParser(Parser):
    supported = ("page",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        page = msgspec.json.decode(inputstring, type=Page)
        name = _document_name(page.file)
        body = _section("top", page.title, page.html)
        body += [_section(part.anchor, part.title, part.html) for part in page.sections]
        body += nodes.raw("", page.unsearched, format="html", classes=["no-search"])
        body += [_sidebar_menu(name, *menu) for menu in page.menus.items() if menu[1]]
        document += body
        # Only a few pages are in the sidebar, whose size would else grow with the collection.
        document.settings.env.metadata[name].update(orphan=True, language=page.language)


def _set_language(app: Sphinx, name: str, template: str, context: dict[str, Any], _: Any) -> None:
    context["language"] = app.env.metadata.get(name, {}).get("language", "en")


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_source_suffix(".page", "page")
    app.add_source_parser(_PageParser)
    app.connect("html-page-context", _set_language)
    return {}


def generate(pages: Iterable[Page], work: Path, out: Path) -> None:
    for page in pages:
        files.replace(
            work / "pages" / f"{_document_name(page.file)}.page", msgspec.json.encode(page)
        )
    with docutils_namespace():
        Sphinx(
            srcdir=work / "pages",
            outdir=out,
            doctreedir=work / "trees",
            confdir=None,
            buildername="html",
            confoverrides=_SETTINGS,
            status=None,
            warning=io.StringIO(),
        ).build()
