"""A statement's Markdown as the LaTeX that Kattis packages want."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

_SYMBOLS = {
    **{letter: "\\" + letter for letter in "&%$#_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": "$<$", ">": "$>$", "|": "$|$", '"': "''", "[": "{[}", "]": "{]}"},
    **{"\u2264": r"$\le$", "\u2265": r"$\ge$", "\u2260": r"$\ne$", "\u00d7": r"$\times$"},
    **{"\u00b7": r"$\cdot$", "\u2212": "$-$", "\u2026": r"\dots{}", "\u2192": r"$\to$"},
    **{"\u2013": "--", "\u2014": "---", "\u2019": "'", "\u201c": "``", "\u201d": "''"},
    **{"\u2211": r"$\sum$", "\u03a3": r"$\Sigma$", "\u03c0": r"$\pi$", "\u221a": r"$\surd$"},
    **{
        "\u230a": r"$\lfloor$",
        "\u230b": r"$\rfloor$",
        "\u2308": r"$\lceil$",
        "\u2309": r"$\rceil$",
    },
    **{"\u00b2": "$^2$", "\u00b3": "$^3$", "\u2261": r"$\equiv$", "\u2208": r"$\in$"},
}
_MARKUP = {
    **{"strong_open": r"\textbf{", "em_open": r"\emph{", "strong_close": "}", "em_close": "}"},
    **{"softbreak": "\n", "hardbreak": "\\\\\n", "paragraph_close": "\n\n"},
    **{"heading_open": r"\section*{", "heading_close": "}\n\n", "list_item_open": r"\item "},
    **{"bullet_list_open": "\\begin{itemize}\n", "bullet_list_close": "\\end{itemize}\n\n"},
    **{"ordered_list_open": "\\begin{enumerate}\n", "ordered_list_close": "\\end{enumerate}\n\n"},
    **{"td_close": r" \quad ", "th_close": r" \quad ", "tr_close": "\n\n"},
}


def escape(text: str) -> str:
    """pdflatex, which the judges use, sets Latin letters only; others are left out."""
    latin = "".join(_SYMBOLS.get(letter, letter if letter < "\u0180" else "") for letter in text)
    return re.sub(r"\\textasciicircum\{\}(-?\w+|\([^()$]*\))", r"$^{\1}$", latin)


def _render(tokens: Sequence[Token]) -> Iterator[str]:
    address = ""
    for token in tokens:
        if token.type == "inline":
            yield from _render(token.children or [])
        elif token.type == "text":
            yield escape(token.content)
        elif token.type == "code_inline":
            yield rf"\texttt{{{escape(token.content)}}}"
        elif token.type in ("fence", "code_block") and token.info.strip() not in (
            "input",
            "output",
        ):
            code = token.content.replace(r"\end{verbatim}", "").encode("ascii", "replace").decode()
            yield f"\\begin{{verbatim}}\n{code}\\end{{verbatim}}\n\n"
        elif token.type == "link_open":
            address = str(token.attrGet("href"))
        elif token.type == "link_close" and address.startswith("http"):
            yield rf" (\texttt{{{escape(address)}}})"
        else:
            yield _MARKUP.get(token.type, "")


def statement(title: str, markdown: str) -> str:
    """The judge appends the samples itself, so their blocks are dropped."""
    body = re.sub(r"\A\s*# .*\n", "", markdown)
    body = re.sub(r"(?m)^## Samples?$", "## Notes on the samples", body)
    text = "".join(_render(MarkdownIt().enable("table").parse(body)))
    text = re.sub(r"\\section\*\{[^}]*\}\s*(?=\\section|\Z)", "", text)
    plain = f"%% plainproblemname: {' '.join(title.split())}\n" if escape(title) != title else ""
    return f"{plain}\\problemname{{{escape(title).strip() or 'Problem'}}}\n\n{text.rstrip()}\n"
