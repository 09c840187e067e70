"""Tables and Markdown, by Rich. Import it only when needed: it is slow to load."""

import re
from collections.abc import Iterable, Sequence

from rich.console import Console as RichConsole
from rich.console import RenderableType
from rich.markdown import Markdown
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from roundtable.reports.console import Console
from roundtable.support.display import printable


def _show(console: Console, content: RenderableType) -> None:
    rich = RichConsole(force_terminal=bool(console.colour), width=console.width)
    with rich.capture() as capture:
        rich.print(content)
    console.verbatim("".join(line.rstrip() + "\n" for line in capture.get().splitlines()))


def table(
    console: Console, headings: Sequence[str], rows: Iterable[Sequence[str]], left: int
) -> None:
    """The first `left` columns are text, the rest figures."""
    grid = Table(box=None, pad_edge=False)
    for position, heading in enumerate(headings):
        grid.add_column(
            Text(printable(heading)),
            justify="left" if position < left else "right",
            overflow="fold",
        )
    for row in rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    _show(console, grid)


def document(console: Console, text: str, suffix: str) -> None:
    if suffix == ".md":
        labelled = re.sub(r"(?m)^```(input|output)$", r"*\1*\n```", printable(text))
        _show(console, Markdown(labelled, hyperlinks=False))
    else:
        _show(
            console,
            Syntax(
                printable(text), Syntax.guess_lexer(f"file{suffix}"), background_color="default"
            ),
        )
