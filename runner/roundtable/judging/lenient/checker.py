"""The checker for comparisons that look at only a part of the output. It runs by itself.

checker.py INPUT ANSWER FEEDBACK MODE TEXT_RULE ABSOLUTE RELATIVE [TOKEN] < OUTPUT
"""

import re
import sys
from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

# A sign counts unless it joins two things, as in 10-5. Digits count unless they end a name.
_NUMBER = r"(?:(?<![0-9A-Za-z_)])-)?(?<![0-9A-Za-z_.])(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,4})?"
_LABEL = r"[^\W\d_][^\n:?]{0,200}[:?](?!\d\d\b)"


def _numbers(text: str) -> Iterator[tuple[Decimal, bool]]:
    """Each, and whether it stands in a prompt or a label, as in `Enter 2 numbers:`."""
    in_label = {at for found in re.finditer(_LABEL, text) for at in range(*found.span())}
    for found in re.finditer(_NUMBER, text, re.ASCII):
        yield Decimal(found[0]), found.start() in in_label


def numbers(answer: str, output: str, absolute: Decimal, relative: Decimal) -> str:
    wanted = [value for value, _ in _numbers(answer)]
    reached = {0}  # how many of them the output so far may have given
    for value, optional in _numbers(output):
        further = {
            count + 1
            for count in reached
            if count < len(wanted)
            and abs(value - wanted[count]) <= max(absolute, relative * abs(wanted[count]))
        }
        if not (further or optional):
            at = max(reached)
            expected = f"expected {wanted[at]}" if at < len(wanted) else "expected no more"
            return f"number {at + 1}: {expected}, got {value}"
        reached = further | reached if optional else further
    at = max(reached)
    return "" if at == len(wanted) else f"number {at + 1}: expected {wanted[at]}, got no more"


def _phrase(line: str) -> str:
    """Spaces may differ, but 1.5 is not found in 21.5, 1.55 or -1.5."""
    words = r"\s*".join(map(re.escape, re.findall(r"[\w.]+|\S", line)))
    words = re.sub(r"(?<=\w)\\s\*(?=\w)", r"\\s+", words)
    before = r"(?<![\w.-])" if line[0].isdigit() else r"(?<!\w)" if line[0].isalnum() else ""
    return before + words + (r"(?!\w|\.\d)" if line[-1].isalnum() else "")


def in_order(answer: str, output: str, literal: bool, flags: int) -> str:
    position = 0
    for line in filter(None, map(str.strip, answer.splitlines())):
        found = re.compile(_phrase(line) if literal else line, flags).search(output, position)
        if found is None:
            where = " after the lines before it" if position else ""
            return f"the output {'lacks' if literal else 'does not match'} {line}{where}"
        position = found.end()
    return ""


def fault(answer: str, output: str, words: list[str]) -> str:
    mode, text_rule, absolute, relative, *token = words
    if mode == "unit-test":
        return "" if output.split() == token else output.strip() or "the test did not finish"
    if mode == "numbers":
        return numbers(answer, output, Decimal(absolute), Decimal(relative))
    flags = re.MULTILINE | (re.IGNORECASE if text_rule == "ignore-case" else 0)
    return in_order(answer, output, mode == "contains", flags)


if __name__ == "__main__":
    with open(sys.argv[2], encoding="utf-8", errors="replace") as file:
        expected = file.read()
    printed = sys.stdin.buffer.read().decode(errors="replace").replace("\r\n", "\n")
    try:
        why = fault(expected, printed, sys.argv[4:])
    except InvalidOperation:
        why = "the output has a number that is too long to compare"
    except re.error as error:
        sys.exit(f"the answer is not a regular expression: {error}")
    sys.stderr.write(why[:1000])
    sys.exit(43 if why else 42)
