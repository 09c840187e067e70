"""What the site's generator is given for each page."""

from pathlib import Path

import msgspec

from roundtable.reports.html_templates import templates_in

PAGE_FILES = Path(__file__).with_name("page_files")
_TEMPLATES = templates_in(PAGE_FILES)


class Section(msgspec.Struct):
    anchor: str
    title: str
    html: str


class Page(msgspec.Struct):
    file: str
    title: str
    html: str
    sections: list[Section] = []
    unsearched: str = ""  # HTML that follows, and that the search leaves out
    language: str = "en"
    menus: dict[str, list[tuple[str, str]]] = {}  # by caption, the sidebar's titles and files


def filled(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)
