"""Markdown files as HTML for the site: read as GitHub reads them, but raw HTML stays text."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from roundtable.reports.site import highlighting
from roundtable.reports.site.addresses import Address
from roundtable.reports.site.sources import LISTED_FOLDERS
from roundtable.support.display import printable

_MARKDOWN = MarkdownIt("js-default")
_SAMPLE_LABELS = {
    "en": {"input": "Input", "output": "Output"},
    "ko": {"input": "입력", "output": "출력"},
}


class Block(NamedTuple):
    """A paragraph, heading, list or the like."""

    tag: str
    text: str
    html: Markup
    anchor: str  # of a heading
    opens_in_bold: bool


class Rendered(NamedTuple):
    title: str
    blocks: list[Block]


def joined(blocks: Sequence[Block]) -> Markup:
    return Markup().join(block.html for block in blocks)


def _text(node: SyntaxTreeNode) -> str:
    leaves = (leaf for leaf in node.walk() if not leaf.children and not leaf.is_nested)
    return "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)


def _target(token: Token) -> str:
    return str(token.attrs.get("href") or token.attrs.get("src") or "")


class Document:
    def __init__(self, place: str, text: str) -> None:
        self.place = place
        self._text = printable(text)

    def _place_of(self, target: str) -> str | None:
        """None for a link to another site."""
        if re.match(r"[A-Za-z][\w+.-]*:|//", target):
            return None
        path = unquote(urlsplit(target).path)
        folder = posixpath.dirname(self.place)
        return posixpath.normpath(posixpath.join(folder, path)) if path else self.place

    def linked_places(self) -> Iterator[str]:
        for block in _MARKDOWN.parse(self._text):
            for token in block.children or ():
                if _target(token) and (place := self._place_of(_target(token))):
                    yield place

    def _relinked(
        self, tokens: Sequence[Token], file: str, addresses: Mapping[str, Address]
    ) -> Iterator[Token]:
        """A link to what the site lacks becomes plain text, and a header's name a link."""
        in_link = dropped = False
        for token in tokens:
            place = self._place_of(_target(token))
            if token.type == "link_close":
                in_link = False
                if dropped:
                    continue
            elif token.type == "link_open":
                in_link, dropped = True, place is not None and place not in addresses
                if dropped:
                    continue
                if place:
                    heading = unquote(urlsplit(_target(token)).fragment)
                    token.attrs["href"] = addresses[place].at(heading).seen_from(file)
            elif token.type == "image":
                if place is None or addresses.get(place) != Address(place):
                    token = Token("text", "", 0, content=token.content or _target(token))
                else:
                    token.attrs["src"] = Address(place).seen_from(file)
            elif token.type == "code_inline" and not in_link and token.content.endswith(".hpp"):
                places = (f"{folder}/{token.content}" for folder in LISTED_FOLDERS)
                if header := next(filter(None, map(addresses.get, places)), None):
                    link = Markup('<a href="{}"><code>{}</code></a>')
                    html = link.format(header.seen_from(file), token.content)
                    token = Token("html_inline", "", 0, content=html)
            yield token

    def render(self, address: Address, addresses: Mapping[str, Address]) -> Rendered:
        """For the page at that address. A heading that opens the file is its title."""
        tokens = _MARKDOWN.parse(self._text)
        labels = _SAMPLE_LABELS["ko" if self.place.endswith(".ko.md") else "en"]
        seen: Counter[str] = Counter()
        blocks = []
        for node in SyntaxTreeNode(tokens).children:
            text, anchor = _text(node), ""
            if node.type == "heading":
                slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
                anchor = address.at(f"{slug}-{seen[slug]}" if seen[slug] else slug).anchor
                seen[slug] += 1
                node.attrs["id"] = anchor
            own = node.to_tokens()
            for token in own:
                if token.children:
                    token.children = list(self._relinked(token.children, address.file, addresses))
            dressed = [_dressed(token, labels) for token in own]
            html = _MARKDOWN.renderer.render(dressed, _MARKDOWN.options, {})
            bold = node.type == "paragraph" and node.children[0].content.startswith("**")
            blocks.append(Block(node.tag, text, Markup(html), anchor, bold))
        has_title = bool(blocks) and blocks[0].tag == "h1"
        return Rendered(blocks[0].text if has_title else "", blocks[has_title:])


def _dressed(token: Token, labels: Mapping[str, str]) -> Token:
    """Code is highlighted, a sample labelled, and a wide table scrolls by itself."""
    if token.type in ("fence", "code_block"):
        kind = token.info.strip()
        html = highlighting.in_language(token.content, kind)
        if kind in labels:
            html = Markup('<p class="sample-label">{}</p>').format(labels[kind]) + html
    elif token.type == "table_open":
        html = Markup('<div class="table-wrapper" tabindex="0"><table class="docutils">')
    elif token.type == "table_close":
        html = Markup("</table></div>")
    else:
        return token
    return Token("html_block", "", 0, content=html)
