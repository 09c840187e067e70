"""Jinja, set up so that whatever goes into a page stays text."""

from pathlib import Path

import jinja2

from roundtable.support.display import count, printable


def harmless(value: object) -> object:
    """Autoescape sees to the markup, and this to control codes."""
    if isinstance(value, str | bytes):
        return value if hasattr(value, "__html__") else printable(value)
    if isinstance(value, dict):
        return {key: harmless(item) for key, item in value.items()}
    return list(map(harmless, value)) if isinstance(value, list | tuple) else value


def templates_in(folder: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=True,
        finalize=harmless,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["counted"] = count
    return environment
