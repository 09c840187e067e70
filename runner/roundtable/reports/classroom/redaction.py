"""Keeps the teacher's drivers and provided files out of what a student reads.

Dropping their lines is not enough: a macro or an `#include` can move their text into a message
about the student's own file. So each of their words is hidden too.
"""

import re
from collections.abc import Iterator, Mapping

from roundtable.building.cpp.markers import driver_of
from roundtable.model.problem import Problem
from roundtable.support.display import printable
from roundtable.support.files import walk
from roundtable.support.text import read_text

_WORD = r"\w+"
_LONGEST_LINE = 200
_PLACE = r'(?:\./)?(?P<file>[^\s:"][^:"]*):(?P<line>\d+)(?::\d+)?: |\s*File "[^"]+", line \d+'
_UNPLACED = r"^\w*[eE]rror(\[\w+\])?: .*|(undefined reference|multiple definition) .*"
_GUTTER = r"^\s*\d* \| ?"
# Compilers say these themselves, whatever a file holds.
_COMPILERS_WORDS = """a an and are argument arguments at be before bool call cannot char class const
    declaration declared defined definition did does double error expected file find float for from
    function has here in include int invalid is it long main match matching mean member missing
    name named no not note of on or reference return scope std struct symbol the this to too type
    undefined unsigned use value variable void warning was with you"""


def provided_words(problem: Problem) -> frozenset[str]:
    """Empty if the problem adds nothing to a submission."""
    included = problem.package and problem.package.included
    texts = [printable(path.read_bytes()) for path in (walk(included) if included else ())]
    if problem.rules.unit_tests:
        texts += [read_text(problem.rules.unit_tests[0]), problem.rules.unit_tests[1]]
    if problem.about.signature and problem.programs.solution:
        texts.append(driver_of(read_text(problem.programs.solution)))
    public = re.findall(_WORD, problem.about.signature)
    return frozenset(re.findall(_WORD, " ".join(texts))).difference(public)


def redacted(text: str, secret: frozenset[str], known: str = "") -> str:
    """One line. `known` is text that the student has anyway."""
    public = {*_COMPILERS_WORDS.split(), *re.findall(_WORD, known)}
    return re.sub(
        _WORD, lambda word: "…" if word[0] in secret and word[0] not in public else word[0], text
    )[:_LONGEST_LINE]


def compiler_lines(message: str, secret: frozenset[str], own: Mapping[str, bytes]) -> Iterator[str]:
    """The errors, and of the quoted lines only the student's own."""
    sources = {name: printable(content).split("\n") for name, content in own.items()}
    own_lines = {line.strip() for lines in sources.values() for line in lines} - {""}
    after_own_line = False
    for line in message.split("\n"):
        quoted = re.sub(_GUTTER, "", line).strip()
        is_own = quoted in own_lines
        if is_own or (after_own_line and re.fullmatch(r"[\^~ ]+", quoted)):
            yield line
        elif place := re.match(_PLACE, line):
            lines = sources.get(place["file"], [])
            cited = "".join(lines[int(place["line"][:9]) - 1 :][:1]) if lines else ""
            where = place[0]
            if not lines:  # `#line` can make a file's name, or a line's number, of any text
                where = redacted(re.sub(r"(:\d+)+: $", ": ", where), secret, " ".join(own))
            yield where + redacted(line[place.end() :], secret, cited[:_LONGEST_LINE])
        elif error := re.search(_UNPLACED, line):
            yield redacted(error[0], secret)
        elif line.startswith("stopped at the compile limit"):
            yield redacted(line, secret)
        after_own_line = is_own
