"""Code as HTML, with the classes that Sphinx's style sheets colour."""

import pygments
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, get_lexer_by_name, get_lexer_for_filename
from pygments.util import ClassNotFound

from roundtable.support.display import printable

_FORMATTER = HtmlFormatter()


def _highlighted(text: str, lexer: Lexer) -> Markup:
    return Markup(pygments.highlight(printable(text), lexer, _FORMATTER))


def in_language(text: str, name: str) -> Markup:
    try:
        return _highlighted(text, get_lexer_by_name(name, stripnl=False))
    except ClassNotFound:
        return _highlighted(text, TextLexer(stripnl=False))


def as_file(text: str, name: str) -> Markup:
    try:
        return _highlighted(text, get_lexer_for_filename(name, stripnl=False))
    except ClassNotFound:
        return _highlighted(text, TextLexer(stripnl=False))
