"""Replaces includes by the headers' text without changing what the file means."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from roundtable.building.cpp import markers
from roundtable.building.cpp.includes import HAS_INCLUDE, Include, include_of, includes
from roundtable.building.cpp.lexer import Token, code_tokens, tokens
from roundtable.support.errors import JudgeError
from roundtable.support.paths import TEMPLATES
from roundtable.support.text import LARGEST_TEXT_FILE, read_text

_DEEPEST = 100


def _has_guard(code: Sequence[Token]) -> bool:
    """Whether one `#ifndef X`, `#define X` ... `#endif` spans the whole header."""
    opening = (
        re.fullmatch(r"(?:ifndef\s+|if\s*!\s*defined\W*)(\w+)\W*", code[0].meaning)
        if code
        else None
    )
    if not opening or len(code) < 3 or code[1].meaning.split()[:2] != ["define", opening[1]]:
        return False
    depth = 0
    for token in code:
        depth += token.meaning.startswith("if") - token.meaning.startswith("endif")
        if depth == 0 or (depth == 1 and token.meaning.startswith("el")):
            return token is code[-1]
    return False


class _Inliner:
    def __init__(self, folders: Sequence[Path], left: tuple[str, ...]) -> None:
        self._left = left
        self._folders = folders
        self._pasted: set[Path] = set()  # once-only headers that are surely in already
        self._open: list[Path] = []
        self._macros: dict[Path, str] = {}
        self._size = 0

    def expand(
        self, text: str, folder: Path | None, conditional: bool = False, guard: bool = False
    ) -> str:
        parts: list[str] = []
        depth = -1 if guard else 0
        line_ends_to_drop = 0
        for token in tokens(text):
            new = token.text
            if token.kind == "directive":
                depth += token.meaning.startswith("if") - token.meaning.startswith("endif")
                new = self._directive(token, folder, conditional or depth > 0)
                # A line that goes from between two blank lines takes one of them along.
                after_blank = not new and "".join(parts[-2:]).endswith("\n\n")
                line_ends_to_drop = 2 if after_blank else int(not new or new.endswith("\n"))
            elif line_ends_to_drop and token.kind == "newline":
                new, line_ends_to_drop = "", line_ends_to_drop - 1
            else:
                line_ends_to_drop = 0
            parts += [new] if new else []
        return "".join(parts)

    def _find(self, include: Include, folder: Path | None) -> Path | None:
        if include.name.startswith(self._left):
            return None
        beside = [folder] if folder and include.quoted else []
        paths = (base / include.name for base in (*beside, *self._folders))
        return next((path for path in paths if os.path.isfile(path)), None)

    def _directive(self, token: Token, folder: Path | None, conditional: bool) -> str:
        if self._open and token.meaning.split() == ["pragma", "once"]:
            return ""
        if token.meaning.startswith(("if", "elif")):
            return re.sub(
                HAS_INCLUDE,
                lambda asked: "1" if self._find(include_of(asked), folder) else asked[0],
                token.text,
            )
        named = includes(token.text) if re.match(r"include\b", token.meaning) else []
        path = self._find(named[0], folder) if named else None
        if path is None:
            return token.text
        pasted = self._header(path, conditional)
        if pasted and not self._open and path.parent == TEMPLATES and not conditional:
            return markers.mark_template(path.name, pasted)
        return pasted

    def _header(self, path: Path, conditional: bool) -> str:
        real = path.resolve()
        if real in self._pasted:
            return ""
        text = read_text(path)
        code = code_tokens(text)
        guard = _has_guard(code)
        once = any(token.meaning.split() == ["pragma", "once"] for token in code)
        if (guard or once) and real in self._open:
            return ""
        self._size += len(text)
        if len(self._open) > _DEEPEST or self._size > LARGEST_TEXT_FILE:
            raise JudgeError(f"{path}: its includes never end; give it `#pragma once`")
        self._open.append(real)
        # The blank line keeps a final backslash from joining whatever comes next.
        ending = "\n\n" if text.rstrip().endswith("\\") else "\n"
        body = self.expand(text.rstrip() + ending, path.parent, conditional, guard)
        self._open.pop()
        if (guard or once) and not conditional:
            self._pasted.add(real)
        if once and not guard and (conditional or real in self._macros):
            # Only the compiler knows which copy comes first.
            macro = self._macros.setdefault(real, f"ROUNDTABLE_BUNDLED_{len(self._macros)}")
            return f"#ifndef {macro}\n#define {macro}\n{body}#endif\n"
        return body


def inline(
    text: str, folder: Path | None, search: Sequence[Path] = (), left: tuple[str, ...] = ()
) -> str:
    """Pastes in the library's headers, and those in the file's own folder or on the search path.

    A header stays an include if its name starts with one of `left`.
    """
    return _Inliner([*search, TEMPLATES], left).expand(text, folder)


def refresh_templates(text: str, label: str) -> str:
    """Pastes in the library's headers alone, replacing earlier copies."""
    for name in markers.pasted_templates(text):
        if not (TEMPLATES / name).is_file():
            raise JudgeError(f"{label}: the library has no template {name}")
    return inline(markers.unpaste_templates(text), None)
