"""Many variants of a C++ program in one binary, which builds far sooner than each by itself."""

import re
from collections.abc import Callable, Sequence

from roundtable.building.cpp.lexer import code_tokens
from roundtable.building.program import CompileError, Program

_CHOICE = "ROUNDTABLE_VARIANT"


def _with_return(text: str) -> str:
    """Only the real main may leave out its `return 0`."""
    depth, in_main = 0, False
    for token in code_tokens(text):
        in_main = in_main or (depth == 0 and token.text == "main")
        depth += (token.text == "{") - (token.text == "}")
        if in_main and depth == 0 and token.text == "}":
            return f"{text[: token.start]}return 0;{text[token.start :]}"
    return text


def _joined(texts: dict[int, str]) -> str:
    # A header that came first outside every namespace is skipped inside them.
    includes = [
        token.text
        for token in code_tokens(next(iter(texts.values())))
        if token.meaning.startswith("include")
    ]
    bodies = [
        f'#line 1 "variant-{number}"\nnamespace variant_{number} {{\n{_with_return(text)}\n}}'
        for number, text in texts.items()
    ]
    calls = "".join(f"case {number}: return variant_{number}::main();" for number in texts)
    main = f'int main() {{ switch (std::atoi(std::getenv("{_CHOICE}"))) {{ {calls} }} }}'
    return "\n".join([*includes, "#include <cstdlib>", *bodies, '#line 1 "choice"', main, ""])


def build_together(build: Callable[[str], Program], texts: Sequence[str]) -> dict[int, Program]:
    """A program for each position whose text compiles beside the others.

    A namespace can change what a program means, and all the variants' globals are initialised, so
    the caller should test one variant that it knows.
    """
    left = dict(enumerate(texts))
    while left:
        try:
            binary = build(_joined(left))
        except CompileError as error:
            blamed = {int(n) for n in re.findall(r"(?m)^variant-(\d+):\d", error.output)}
            if not blamed & left.keys():
                break
            left = {number: text for number, text in left.items() if number not in blamed}
        else:
            return {
                number: binary._replace(environment=(*binary.environment, f"{_CHOICE}={number}"))
                for number in left
            }
    return {}
