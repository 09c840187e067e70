"""A bundle is approved only if its judge could compile it, and is given when that is in doubt."""

import os

import pytest

from roundtable.bundling.one_file import compacted
from support import SUMS, adder, judge, judged, workspace, write

LIBRARY = {
    "atcoder/pairsum": '#include "atcoder/pairsum.hpp"\n',
    "atcoder/pairsum.hpp": "#pragma once\ninline long pairsum(long a, long b) { return a + b; }\n",
}
TESTS = {f"tests/{name}": text for name, text in SUMS.items()}


def refused(*words):
    done = judge("bundle", *words, status=1)
    assert done.stdout == ""
    return done.stderr


@pytest.mark.parametrize(("online", "pasted"), [("codeforces", True), ("atcoder", False)])
def test_a_library_is_pasted_unless_the_judge_has_it(monkeypatch, online, pasted):
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(write("lib", LIBRARY).absolute()))
    write(".", {"a.cpp": "#include <atcoder/pairsum>\n" + adder("pairsum(a, b)")})
    text = judge("bundle", "a.cpp", "--for", online).stdout
    assert ("inline long pairsum" in text, "<atcoder/pairsum>" in text) == (pasted, not pasted)


def test_a_header_that_only_this_machine_has_is_not_approved(monkeypatch):
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(write("lib", LIBRARY).absolute()))
    write(".", {"a.cpp": "#define NAME <atcoder/pairsum>\n#include NAME\n" + adder()})
    assert "atcoder/pairsum: No such file" in refused("a.cpp", "--for", "cses")


def test_the_users_own_flags_do_not_help_and_force_gives_the_file():
    table = 'languages: {cpp: {compile: [g++, -DLOCAL, "{sources}", -o, "{binary}"]}}'
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": table})
    text = "#ifdef LOCAL\n#define dbg(x)\n#endif\n" + adder(first="dbg(a)")
    write(".", {"a.cpp": text})
    assert "Codeforces does not define LOCAL" in refused("a.cpp", "--for", "codeforces")
    forced = judge("bundle", "a.cpp", "--for", "codeforces", "--force")
    assert forced.stdout == text
    assert "bundled by force" in forced.stderr
    assert "compiles alone" not in forced.stderr


def test_a_judge_without_online_judge_is_named_as_the_cause():
    redirect = '\n#ifndef ONLINE_JUDGE\nfreopen("output.txt", "w", stdout);\n#endif\n'
    workspace({"main.c": adder(first=redirect), **TESTS})
    judge("bundle", "--for", "codeforces")
    assert "CSES does not define ONLINE_JUDGE" in refused("--for", "cses")


def test_old_judges_get_their_old_standards():
    write(".", {"a.cpp": adder(first="constexpr int one = 1")})
    judge("bundle", "a.cpp", "--for", "uva")
    assert "constexpr" in refused("a.cpp", "--for", "poj")


def test_a_python_program_with_a_module_of_its_own_is_refused():
    write(".", {"a.py": "import helper\nprint(helper.x)\n", "helper.py": "x = 1\n"})
    assert "imports helper.py" in refused("a.py")


def test_comments_are_dropped_only_to_fit():
    write(".", {"a.c": "// long\n" * 9000 + adder()})
    assert "// long" in judge("bundle", "a.c", "--for", "atcoder").stdout
    made = judged("bundle", "a.c", "--for", "codeforces")
    assert made["ok"]
    assert "// long" not in made["source"]
    assert "dropped" in made["remarks"][0]


@pytest.mark.parametrize(
    ("text", "shorter"),
    [
        ("  int/**/a; // x\n\n\t/* y\n */ b = a - /**/ -1;\n", "int a;\nb = a - -1;\n"),
        ('s = R"(\n  // kept\n\n)"  "/* too */";', 's = R"(\n  // kept\n\n)" "/* too */";'),
        ("a;  \n  #define B 1\n  ab\\\ncd", "a;\n#define B 1\nabcd"),
    ],
)
def test_compacting_changes_no_token(text, shorter):
    assert compacted(text) == shorter


def test_samples_that_cannot_be_checked_are_skipped_with_a_remark():
    workspace({"main.c": adder("0"), **TESTS}, interactive=True)
    assert "the samples were not run: the problem is interactive" in judge("bundle").stderr
    write(".", {"main.c": "int main( {"})
    assert "does not compile" in refused()
