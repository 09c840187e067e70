"""Damaged copies of good input: a parser takes each, or refuses it with a message.

ROUNDTABLE_FUZZ_ROUNDS=2000 makes a longer search.
"""

import json
import os
import random
import re
import shutil
import tempfile
from pathlib import Path

import pytest

from roundtable.building.cpp.inline import inline
from roundtable.building.languages import Languages
from roundtable.building.opening import split_opening
from roundtable.bundling.one_file import compacted
from roundtable.grading.assignment import load_assignment
from roundtable.grading.intake.class_lists import ListOptions, class_of, read_lists
from roundtable.grading.intake.download import read_download
from roundtable.grading.public_unit_tests import public_part
from roundtable.grading.similarity import lexing, syntax
from roundtable.grading.unit_tests import load_unit_tests
from roundtable.judging.exception_report import read_exception
from roundtable.judging.forbidden import forbidden_use
from roundtable.judging.sanitizer_report import read_report
from roundtable.loaders import targets
from roundtable.loaders.common import Given
from roundtable.loaders.companion_file import read_problem
from roundtable.loaders.settings import read_settings
from roundtable.model.problem import Rules
from roundtable.reports.site.addresses import Address
from roundtable.reports.site.documents import Document
from roundtable.support.errors import JudgeError
from roundtable.support.names import natural_key
from roundtable.support.text import decode
from support import ROOT, SUMS, write
from test_polygon import STANDARD

ROUNDS = int(os.environ.get("ROUNDTABLE_FUZZ_ROUNDS", "60"))
COURSE = ROOT / "testdata" / "course"
ODD = [
    *(b"", b"\0", b"\xff", b"\n", b"\r", b"\t", b" ", b"..", b"/", b"a" * 300, b"[" * 40),
    *(b"-1", b"0", b"1e999", b"nan", b"inf", b"9" * 30, b"9" * 5000, b"null", b"[]", b"{}"),
    *(text.encode() for text in ("²", "٣", "홍", "\u2028", "\\ud800", "\\u0000", "%s", "//[")),
    *(bytes([byte]) for byte in b"\"'\\<>(){}[],:;#*&%~"),
]
UNIT_TESTS = (COURSE / "stack/stack_test.cpp").read_bytes()
CPP = b"""#pragma GCC optimize("O3")\n#include <stack>\n#ifdef A\n#include "fenwick.hpp"\n#endif
using namespace std; /* a */ #define F(x) x \\\n + 1'0
int main() { qsort(R"x(")x", 'a'); } // b\n"""
PYTHON = b"import os, sys as s\nfrom a.b import (c, d)\ndef f(x):\n    return eval(f'{x!r}')  # e\n"
PROBLEM = {"name": "A. Sum", "url": "https://example.org/a/1", "timeLimit": 10, "memoryLimit": 64}
PROBLEM |= {"group": "A - B", "tests": [{"input": "1 2", "output": "3"}], "interactive": False}
WORKSHEET = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 1,ada,Submitted for grading - 2 days 3 hours late,Team A,"1,5",100.00,Yes,
"""


def damaged(rng, data):
    pieces = re.findall(rb"\w+|.", data, re.DOTALL)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces) + 1)
        new = [rng.choice(ODD)] if rng.random() < 0.7 else rng.choices(pieces or ODD, k=2)
        pieces[at : at + rng.choice((0, 1, 1, 1, 5))] = new
    return b"".join(pieces)


def survives(good, parse):
    good = good.encode() if isinstance(good, str) else good
    parse(good)
    rng = random.Random(1)
    faults = {}
    for data in (damaged(rng, good) for _ in range(ROUNDS)):
        try:
            parse(data)
        except (JudgeError, OSError):
            continue
        except Exception as error:
            faults.setdefault(repr(error)[:60], data)
    assert not faults, "\n".join(f"{why}: {data!r}" for why, data in faults.items())


def scratch():
    return Path(tempfile.mkdtemp(dir="."))


def assignment():
    def load(path, has_model):
        return targets.load(path, scratch, Given(has_model=has_model))

    return load_assignment("assignment.yaml", load)


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("problem.xml", STANDARD),
        (".cph/.a.c_1.prob", {".cph/.a.c_1.prob": json.dumps(PROBLEM | {"srcPath": "/b/a.c"})}),
        ("2.args", SUMS | {"2.args": "-n 'a b' \"c\"\n"}),
        (
            "workspace.yaml",
            {
                "workspace.yaml": "version: 1\nfile: a.c\nlimits: {time: 2}\nflags: -Wall -O1\n"
                "compare: {float: 1e-6}\nfiles: {input: a.in}\nforbid: [qsort]\n",
                "a.c": "",
            },
        ),
        (
            "problem.yaml",
            {
                "problem.yaml": "problem_format_version: 2025-09\nname: {en: A}\n"
                "constants: {n: 5, m: {value: 3, tex: x}}\nlimits: {time_limit: 1, memory: 9}\n",
                "data/secret/1.in": "",
                "data/secret/1.ans": "",
            },
        ),
    ],
    ids=["polygon", "cph", "arguments", "workspace", "kattis"],
)
def test_problems(name, files):
    folder = write("problem", files).absolute()
    target = folder / name if name.endswith(".prob") else folder
    survives(
        files[name], lambda data: write(folder, {name: data}) and targets.load(target, scratch)
    )


def test_settings():
    name = f"{os.environ['XDG_CONFIG_HOME']}/roundtable/settings.yaml"
    good = "version: 1\ninclude: [~/., /]\n"
    survives(good, lambda data: write(".", {name: data}) and read_settings())


def test_assignments():
    shutil.copytree(COURSE, ".", dirs_exist_ok=True)
    good = Path("assignment.yaml").read_text() + "due: March 31, 2026 11pm\nlate_grace: 15 min\n"
    survives(good, lambda data: write(".", {"assignment.yaml": data}) and assignment())


@pytest.mark.parametrize(
    ("option", "good"),
    [
        ("adjustments", "student,problem,score,add,due,days late\nada,stack,1.5,-2,2026-04-01,\n"),
        ("roster", "id,name,username,days late,extension\n1,Ada Example,ada,2,April 2 2026 9am\n"),
        ("roster", "identifier,github_username,github_id,name,group_name\nAda,ada,1,Ada,Team A\n"),
        ("groups", "name,group\nada,Team A\nben,Team A\n"),
        ("worksheet", WORKSHEET),
    ],
    ids=["adjustments", "roster", "github", "groups", "worksheet"],
)
def test_sheets(option, good):
    shutil.copytree(COURSE, ".", dirs_exist_ok=True)
    write(".", {"assignment.yaml": Path("assignment.yaml").read_text() + "due: 2026-03-31\n"})
    week = assignment()
    download = read_download(Path("submissions"), None, week, Languages(), scratch, set())
    options = ListOptions(*[None] * 6, Path("out"))._replace(**{option: Path("sheet.csv")})

    def parse(data):
        write(".", {"sheet.csv": data})
        class_of(download, read_lists(options, week), week)

    survives(good, parse)


def unit_tests(data):
    load_unit_tests(write(".", {"a_test.cpp": data}) / "a_test.cpp", {}, [])
    public_part(decode(data), ["Stack.StartsEmpty"])


def forbidden(name):
    def parse(data):
        forbidden_use({name: decode(data).encode()}, Rules(forbidden=("<stack>", "qsort", "a.b")))

    return parse


def page(data):
    document = Document("docs/a.md", decode(data))
    known = {place: Address(place) for place in document.linked_places()}
    document.render(Address("docs/a.html"), known)


PARSERS = {
    "companion": (json.dumps(PROBLEM), lambda data: read_problem(data, "the browser")),
    "unit tests": (UNIT_TESTS, unit_tests),
    "opening": (CPP, lambda data: split_opening(decode(data))),
    "bundle": (CPP, lambda data: compacted(inline(decode(data), Path(), [ROOT / "templates"]))),
    "forbidden in C++": (CPP, forbidden("a.cpp")),
    "forbidden in Python": (PYTHON, forbidden("a.py")),
    "syntax": (CPP, lambda data: syntax.tokens_of(decode(data).encode(), "cpp", 0)),
    "lexing": (PYTHON, lambda data: lexing.tokens_of(decode(data).encode(), "a.rb", 0)),
    "sanitizer": (
        "a.c:5:3: runtime error: signed integer overflow: 1 + 2\n==1==ERROR: AddressSanitizer: "
        "heap-buffer-overflow on address 0x1\n    #0 0x2 in main /b/a.c:7\n",
        lambda data: read_report(data, ["a.c"]),
    ),
    "exception": (
        'Traceback (most recent call last):\n  File "/b/a.py", line 2, in f\nValueError: x\n'
        'Exception in thread "main" java.lang.Error: y\n\tat A.main(A.java:3)\n',
        lambda data: read_exception(data, ["a.py", "A.java"]),
    ),
    "page": (
        "# A\n\n**Hint.** [b](../b.md#c) ![d](e.svg)\n\n|a|\n|-|\n|`f.hpp`|\n\n```c\n1\n```",
        page,
    ),
}


@pytest.mark.parametrize("name", PARSERS)
def test_text(name):
    survives(*PARSERS[name])


def test_thousands_of_digits_are_a_name_but_no_line_number():
    assert sorted(["9" * 5000, "10", "2"], key=natural_key) == ["2", "10", "9" * 5000]
    assert read_report(b"a.c:%s: runtime error: x" % (b"9" * 5000), ["a.c"]) == "x"


def test_the_home_of_an_unknown_user_is_a_missing_folder():
    settings = "version: 1\ninclude: [~nobody-at-all/lib]\n"
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/settings.yaml": settings})
    with pytest.raises(JudgeError, match="~nobody-at-all/lib is not a folder"):
        read_settings()
