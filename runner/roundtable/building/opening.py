"""The pragmas and includes with which a C++ file opens, which can be precompiled as a whole.

They move into a header that the compiler reads first, and the file keeps its line numbers.
"""

import itertools
import re
from typing import NamedTuple

from roundtable.building.cpp.lexer import code_tokens, tokens

_TUNING = r"pragma\s+GCC\s+(optimize|target)\b"
_MOVABLE = r"(include|define|undef|if|ifdef|ifndef|elif|else|endif)\b"
_USING = r"using namespace (:: )?\w+( :: \w+)* ;"
_LONGEST = 16 << 10


class Opening(NamedTuple):
    header: str
    rest: str  # the file without it


def _end(text: str) -> int:
    """Just after the last include, or the `#endif` around it, that only movable lines precede."""
    end = depth = 0
    included = False
    statement: list[str] = []
    code = (token for token in tokens(text[:_LONGEST]) if token.is_code)
    for token, _ in itertools.pairwise(code):  # the last may be cut short
        if token.kind != "directive":
            statement.append(token.text)
            if token.text == ";" and re.fullmatch(_USING, " ".join(statement)):
                statement = []
            elif token.text == ";" or statement[0] != "using":
                break
            continue
        tuning = depth == 0 and re.match(_TUNING, token.meaning)
        if statement or not (tuning or re.match(_MOVABLE, token.meaning)):
            break
        depth += token.meaning.startswith("if") - token.meaning.startswith("endif")
        included |= token.meaning.startswith("include")
        if depth == 0 and included:
            end, included = token.start + len(token.text), False
    return end


def split_opening(text: str) -> Opening | None:
    end = _end(text)
    if end == 0:
        return None
    # GCC does not restore all that these pragmas switch on, so the file repeats them.
    kept = {
        text.count("\n", 0, token.start): f"#{token.meaning}"
        for token in code_tokens(text[:end])
        if re.match(_TUNING, token.meaning)
    }
    lines = (kept.get(number, "") for number in range(text.count("\n", 0, end) + 1))
    code = "\n".join(token.text for token in code_tokens(text[:end]))
    return Opening(code + "\n", "\n".join(lines) + text[end:])
