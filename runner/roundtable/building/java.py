"""The class names that javac and java have to be told."""

import re

_NOT_CODE = (
    r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
    r'|"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*+"?|'
    r"'(?:\\.|[^'\\\n])'"
)
_TYPE = r"(?:class|enum|interface|record)\s+([\w$]{1,200})"


def bare_code(text: str) -> str:
    """Without comments, strings and text blocks."""
    return re.sub(_NOT_CODE, " ", text)


def main_class(text: str) -> str:
    code = bare_code(text)
    package = re.search(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
    open_classes: list[str] = []
    name = ""
    for found in re.finditer(rf"\b{_TYPE}|\bvoid\s+main\s*\(|[{{}}]", code):
        if found[1]:
            name = found[1]
        elif found[0] == "{":
            open_classes.append(name)
            name = ""
        elif found[0] == "}":
            del open_classes[-1:]
        else:
            break
    return (package[1] + "." if package else "") + ("$".join(filter(None, open_classes)) or "Main")


def public_class(text: str) -> str | None:
    """The one at the top level, after which the file must be named."""
    depth = 0
    pattern = rf"\bpublic\s+(?:(?:final|abstract)\s+)*{_TYPE}|[{{}}]"
    for found in re.finditer(pattern, bare_code(text)):
        if found[1] and depth == 0:
            return found[1]
        depth += (found[0] == "{") - (found[0] == "}")
    return None
