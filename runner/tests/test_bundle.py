"""`judge bundle`, and its scanner against the real preprocessor."""

import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundtable.building.cpp.inline import inline
from roundtable.building.cpp.lexer import tokens
from support import COLLECTION, judge, judged, refusal, write

HEADERS = {
    "once.h": "#pragma once\nonce\n",
    "guarded.h": '// guard\n#ifndef G\n#define G\nguarded\n#include "x/../once.h"\n#endif\n',
    "plain.h": "plain",
    "x/cycle.h": '#pragma once\n#include "cycle.h"\n#include "../guarded.h"\ncycle\n',
    "half.h": "#ifndef H\n#define H\nfirst\n#else\nagain\n#endif\n",
}
NAMES = st.sampled_from([*HEADERS, "x/../once.h"])
FORMS = (
    '#include "{}"',
    '  #  include /* why */ "{}" // because',
    '/* a */ #include \\\n"{}"',
    '// #include "{}"',
    '// joined \\\n#include "{}"',
    '/*\n#include "{}"\n*/',
    'R"x(\n#include "{}"\n)" )x"',
    '1\'000 \'"\' "/*"\n#include "{}"',
    '#if __has_include("{}")\nhas\n#endif',
)
LINES = st.builds(str.format, st.sampled_from(FORMS), NAMES)
BLOCKS = st.recursive(
    LINES,
    lambda inner: (
        st.builds("#ifdef A\n{}\n#else\n{}\n#endif".format, inner, inner)
        | st.builds("#if 0\n{}\n#endif".format, inner)
        | st.lists(inner, max_size=3).map("\n".join)
    ),
    max_leaves=8,
)


def preprocessed(text, *flags):
    command = ["g++", "-E", "-P", "-x", "c++", *flags, "-"]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, check=True
    ).stdout.split()


@settings(max_examples=80)
@given(BLOCKS)
def test_fuzz_inlining_never_changes_the_meaning(text):
    folder = write("headers", HEADERS)
    bundled = inline(text + "\n", folder)
    for define in ("-DA", "-UA"):
        assert preprocessed(bundled, define) == preprocessed(text + "\n", define, "-Iheaders")


@settings(max_examples=500)
@given(st.text("#/*\"'\\\nR( )1a<", max_size=30))
def test_fuzz_the_scanner_loses_nothing(text):
    assert "".join(token.text for token in tokens(text)) == text
    assert inline(text, None) == text


def test_a_header_reached_by_two_paths_is_pasted_once():
    assert inline('#include "once.h"\n#include "x/../once.h"\n', write(".", HEADERS)) == "once\n"


def test_pragmas_and_system_headers_are_kept_and_the_bundle_compiles():
    opening = '#pragma GCC optimize("O2")\n#include <cstdio>\n#include <cassert>\n'
    program = '#include <lib/two.h>\n#include "sieve.hpp"\nint main() { assert(two == 2); }\n'
    write(".", {"a.cpp": opening + program, "mine/lib/two.h": "#pragma once\nint two = 2;\n"})
    done = judge("bundle", "a.cpp", "-I", "mine", "--for", "codeforces")
    assert done.stdout.startswith(opening + "int two = 2;\n// BEGIN TEMPLATE sieve.hpp")
    assert "codeforces.com" in done.stderr


def test_the_driver_is_dropped_where_the_judge_supplies_it():
    found = judged("bundle", COLLECTION / "functions/twice/solution.cpp", status=0)
    assert (found["judge"], found["samples"]) == ("Programmers", 2)
    assert "int solution(" in found["source"]
    assert "main" not in found["source"]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("consteval int f() { return 1; } int main() {}", ["--for", "cses"], "does not compile"),
        (f"int {'x' * 50_000}; int main() {{}}", ["--for", "codechef"], "at most 50,000"),
        ("int main() {}", ["--problem", "largest-power"], "gets WA on the samples"),
        ("int main() {}", ["--for", "leetcode"], "LeetCode supplies main"),
        ('#include "absent.h"', [], "absent.h"),
    ],
    ids=["flags", "size", "samples", "main", "header"],
)
def test_nothing_is_printed_that_the_judge_would_refuse(text, flags, message):
    write(".", {"a.cpp": text})
    done = judge("bundle", "a.cpp", *flags, status=1)
    assert (done.stdout, message in done.stderr) == ("", True)


def test_bad_calls_are_explained():
    write(".", {"a.cpp": '#include "loop.h"', "loop.h": '#include "loop.h"'})
    assert "did you mean atcoder?" in refusal("bundle", "a.cpp", "--for", "atcodr")
    assert "loop.h: its includes never end" in refusal("bundle", "a.cpp")


def test_copy_uses_the_clipboard():
    write(".", {"a.cpp": "int main() {}\n", "bin/wl-copy": "#!/bin/sh\ncat > copied"})
    os.chmod("bin/wl-copy", 0o755)
    assert (
        judge("bundle", "a.cpp", "--copy", env={"PATH": f"bin:{os.environ['PATH']}"}).stdout == ""
    )
    assert Path("copied").read_text() == "int main() {}\n"


def test_an_include_that_is_already_pasted_leaves_no_double_blank_line():
    write(".", {"a.cpp": '#include "modint.hpp"\n\n#include "binomial.hpp"\n\nint main() {}\n'})
    judge("bundle", "--in-place", "a.cpp")
    assert "class Binomial" in Path("a.cpp").read_text()
    assert "\n\n\n" not in Path("a.cpp").read_text()


def test_in_place_pastes_and_refreshes_only_templates():
    write(".", {"a.cpp": '#include "own.h"\n#include "sieve.hpp"\n', "own.h": ""})
    judge("bundle", "--in-place", "a.cpp")
    fresh = Path("a.cpp").read_text()
    assert fresh.startswith('#include "own.h"\n// BEGIN TEMPLATE sieve.hpp\n')
    write(".", {"a.cpp": fresh.replace("namespace rt", "namespace old")})
    judge("bundle", "--in-place", "a.cpp")
    assert Path("a.cpp").read_text() == fresh
