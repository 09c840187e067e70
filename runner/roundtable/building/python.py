"""What Python's own parser says of a source."""

import ast
import warnings
from pathlib import PurePath


def _statements(text: str) -> ast.Module:
    """None at all, if it does not parse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def imports(text: str) -> set[str]:
    """Dotted names that may be modules. A relative one starts with a dot."""
    found: set[str] = set()
    for node in ast.walk(_statements(text)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            package = "." * node.level + (f"{node.module}." if node.module else "")
            found |= {package + alias.name for alias in node.names}
    return found


def imported_words(text: str) -> set[str]:
    return {word for name in imports(text) for word in name.split(".")}


def module_name(file: str) -> str:
    path = PurePath(file)
    return path.parent.name if path.stem == "__init__" else path.stem


def is_script(text: str) -> bool:
    """Whether it does more than define things."""
    defining = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
    return any(
        isinstance(inner, ast.Call)
        for node in _statements(text).body
        if not isinstance(node, defining)
        for inner in ast.walk(node)
    )
