"""The contestant's include folders and local build, and precompiling how their files open."""

import os
import shlex
import shutil
from pathlib import Path

import pytest

from roundtable.building.opening import split_opening
from support import adder, edit, judge, refusal, result_of, write

LIBRARY = {"mine/plus.h": "#define PLUS(a, b) ((a) + (b))\n"}
USES_IT = "#include <mine/plus.h>\n" + adder("PLUS(a, b)")


@pytest.mark.parametrize("way", ["flag", "setting", "variable"])
def test_an_include_folder_serves_every_command(sums, monkeypatch, way):
    library = write("my lib", LIBRARY).absolute()
    write(".", {"a.c": USES_IT, "generator.py": "print(1, 2)", "brute.py": "print(3)"})
    flags = ["-I", "my lib"] if way == "flag" else []
    if way == "setting":
        write(os.environ["XDG_CONFIG_HOME"], {"roundtable/settings.yaml": f"include: {library}"})
    elif way == "variable":
        monkeypatch.setenv("CPATH", str(library))
    assert judge("run", "a.c", *flags, stdin="1 2").stdout == "3\n"
    judge("stress", "a.c", "-n", 2, *flags)
    assert "#define PLUS" in judge("bundle", "a.c", *flags).stdout
    assert result_of(sums, "a.c", *flags)["verdict"] == "AC"
    edit("my lib/mine/plus.h", "+", "-")
    assert result_of(sums, "a.c", *flags)["verdict"] == "WA"


def test_a_missing_include_folder_is_named(sums):
    write(".", {"a.c": adder()})
    assert "-I absent: no such folder" in refusal("test", sums, "a.c", "-I", "absent")
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/settings.yaml": "include: [gone]"})
    assert "settings.yaml: include:" in refusal("test", sums, "a.c")


def test_the_local_build_swaps_the_macros():
    marks = "".join(f'#ifdef {m}\nputs("{m}");\n#endif\n' for m in ("LOCAL", "ONLINE_JUDGE"))
    write(".", {"a.c": f"#include <stdio.h>\nint main() {{\n{marks}}}\n"})
    assert judge("run", "a.c").stdout == "ONLINE_JUDGE\n"
    assert judge("run", "a.c", "--local").stdout == "LOCAL\n"


PRAGMA = '#pragma GCC optimize("O3")'


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("// note\n#include <a>\nint x;\n", "\n\nint x;\n"),
        (f"{PRAGMA}\n#include <a>\n#define b\nint x;", f"{PRAGMA}\n\n#define b\nint x;"),
        ("#include <a>\nusing namespace std;\n#include <b>\nint x;", "\n\n\nint x;"),
        ("#ifdef L\n#include <a>\n#endif\nint x;", "\n\n\nint x;"),
        (
            "#include <a>\nusing T = int;\n#include <b>\nT x;",
            "\nusing T = int;\n#include <b>\nT x;",
        ),
        (
            "#include <a>\n#if L\nint y;\n#include <b>\n#endif\n",
            "\n#if L\nint y;\n#include <b>\n#endif\n",
        ),
        ("#pragma pack(1)\n#include <a>\nint x;", None),
        (f"#if L\n{PRAGMA}\n#endif\n#include <a>\nint x;", None),
        ("int x;\n#include <a>\nint y;", None),
    ],
)
def test_an_opening_ends_at_the_first_line_that_cannot_move(text, rest):
    opening = split_opening(text)
    assert (opening and opening.rest) == rest


def test_an_opening_that_recurs_is_precompiled_and_means_the_same(fresh_cache, monkeypatch):
    calls = Path("calls").absolute()
    script = f'#!/bin/sh\necho "$*" >> {shlex.quote(str(calls))}\nexec {shutil.which("g++")} "$@"\n'
    (write("bin", {"g++": script}).absolute() / "g++").chmod(0o755)
    monkeypatch.setenv("PATH", os.path.abspath("bin"), prepend=os.pathsep)
    opening = f'{PRAGMA}\n#include <cstdio>\n#include "base.h"\n'
    write(".", {"base.h": "#pragma once\nconst int base = 100;\n"})

    def printed(value, status=0):
        body = f'#include "base.h"\nint main() {{ printf("%d %d", __LINE__, base + {value}); }}\n'
        write(".", {"a.cpp": f"{opening}int before;\n{body}"})
        done = judge("run", "a.cpp", status=status)
        return done.stderr if status else done.stdout

    assert printed(1) == "6 101"
    assert "opening.hpp" not in calls.read_text()
    assert [printed(2), printed(3)] == ["6 102", "6 103"]
    assert calls.read_text().count("-o opening.hpp.gch") == 1
    assert calls.read_text().count("/opening.hpp") == 2
    assert "a.cpp:6:" in printed("std::vector<int>().size()", status=1)
    edit("base.h", "100", "200")
    assert [printed(4), printed(5)] == ["6 204", "6 205"]
