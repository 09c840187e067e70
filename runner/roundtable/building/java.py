"""What must be known of a Java source before javac can be asked."""

import re
from collections.abc import Iterator

_NOT_CODE = (
    r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
    r'|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*+"?|'
    r"'(?:\\.|[^'\\\n])'"
)
_TYPE = r"(?:class|enum|interface|record)\s+([\w$]{1,200})"


def bare_code(text: str) -> str:
    """Without comments, strings and text blocks."""
    return re.sub(_NOT_CODE, " ", text)


def _at_top_level(pattern: str, text: str) -> Iterator[str]:
    depth = 0
    for found in re.finditer(rf"{pattern}|[{{}}]", bare_code(text)):
        if found[1] and depth == 0:
            yield found[1]
        depth += (found[0] == "{") - (found[0] == "}")


def public_class(text: str) -> str | None:
    """The one after which the file must be named."""
    modifiers = r"(?:(?:final|abstract|sealed|non-sealed|strictfp)\s+)*"
    return next(_at_top_level(rf"\bpublic\s+{modifiers}{_TYPE}", text), None)


def top_level_types(text: str) -> set[str]:
    return set(_at_top_level(rf"\b{_TYPE}", text))


def is_classless(text: str) -> bool:
    return any(_at_top_level(r"\bvoid\s+(main)\s*\(", text))


def package(text: str) -> list[str]:
    found = re.search(r"\bpackage\s+([\w.]+)", bare_code(text))
    return found[1].split(".") if found else []


def foreign_names(text: str) -> set[str]:
    """The words that may stand for a class or package of another file."""
    code = bare_code(text)
    return set(re.findall(r"[\w$]+", code)) - set(re.findall(rf"\b{_TYPE}", code))
