"""A source reaches its compiler as it was saved, and people still get proper text."""

import os
from pathlib import Path

import pytest

from roundtable.building import compilation
from roundtable.building.known_languages import KNOWN
from roundtable.building.languages import Languages
from roundtable.building.program import CompileTimedOut
from roundtable.building.saved_text import saved_text
from roundtable.building.source import read_source
from roundtable.judging.engine import Engine
from support import adder, c, grade, judge, refusal, result_of, stall, write

EVEN = c('puts("짝수");')


@pytest.mark.parametrize(
    ("key", "text", "encoding", "unaltered"),
    [
        ("c", "#include <stdio.h> // encoding: UTF-8\n", "utf-8", True),
        ("c", "// 두 수의 합\r\n", "cp949", True),
        ("cpp", "// Müller\n", "cp1252", True),
        ("cpp", "// 합\n", "utf-8-sig", True),
        ("cpp", "// 합\n", "utf-16", False),
        ("python", "s = '합'\r\n", "utf-8-sig", True),
        ("python", "s = '두 수의 합'\n", "cp949", False),
        *((key, "// 두 수의 합\n", "cp949", False) for key in ("java", "go", "rust")),
        *((key, "// 합\n", "utf-16", False) for key in ("java", "go", "rust")),
        ("java", "// 합\n", "utf-8-sig", False),
    ],
)
def test_only_what_a_compiler_cannot_read_is_converted(key, text, encoding, unaltered):
    raw, clean = text.encode(encoding), text.replace("\r", "").encode()
    assert saved_text(raw, "a", Languages().named(key)) == (clean, raw if unaltered else clean)


@pytest.mark.parametrize(
    ("declared", "saved", "unaltered"),
    [("koi8-r", "koi8-r", True), ("cp1251", "utf-16", False), ("ascii", "utf-8", False)],
)
def test_python_reads_its_own_coding_line(declared, saved, unaltered):
    raw = f"# coding: {declared}\nname = 'Иван'\n".encode(saved)
    text = saved_text(raw, "a.py", Languages().named("python"))
    assert (text.compiled == raw, "Иван" in text.clean.decode()) == (unaltered, True)
    compile(text.compiled, "a.py", "exec")


def test_a_comment_about_encoding_erases_no_include(sums):
    body = 'FILE *f = stdin; int a, b; fscanf(f, "%d %d", &a, &b); printf("%d", a + b);'
    write(".", {"a.c": f"#include <stdio.h>  // encoding: UTF-8\nint main(void) {{ {body} }}"})
    assert result_of(sums, "a.c")["verdict"] == "AC"


def test_a_legacy_source_passes_tests_in_its_own_encoding_and_in_utf8():
    answers = {"1.ans": "짝수".encode("cp949"), "2.ans": "짝수", "3.ans": "홀수"}
    write("sums", answers | {f"{n}.in": "" for n in (1, 2, 3)})
    write("class", {"ada.c": EVEN.encode("cp949"), "ben.c": EVEN})
    cases = result_of("sums", "class/ada.c")["cases"]
    assert [case["verdict"] for case in cases] == ["AC", "AC", "WA"]
    assert [case["message"] for case in cases[:2]] == ["", "with ada.c converted to UTF-8"]
    assert [round(float(row["score"])) for row in grade().values()] == [67, 33]
    assert Path("out/sources/sums/ada/ada.c").read_text() == EVEN
    assert "짝수" in judge("bundle", "class/ada.c", "--for", "codeforces").stdout


@pytest.mark.parametrize("key", ["c", "cpp"])
def test_our_probe_passes_the_strictest_flags(sums, key):
    [language] = [language for language in KNOWN if language.key == key]
    flags = "-Wall -Wextra -Werror -ansi -pedantic -Wmissing-declarations"
    command = f"{language.compile[0]} {flags} {{sources}} -o {{binary}}"
    table = f"languages:\n  {key}:\n    compile: {command}"
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": table})
    body = 'int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d", a + b); return 0;'
    write("class", {f"ada.{key}": f"#include <stdio.h>\nint main(void) {{ {body} }}\n"})
    assert grade()["ada"]["score"] == "100"


def test_a_compiler_that_only_waits_gives_no_compile_error(monkeypatch):
    write(".", {"a.c": adder()})
    monkeypatch.setattr(compilation, "compile_wall_seconds", lambda _: 0.1)
    with stall("gcc", monkeypatch), Engine() as engine, pytest.raises(CompileTimedOut):
        engine.builder.build(read_source(Path("a.c"), engine.languages))


def test_the_compile_limit_binds_a_problems_own_programs(sums):
    macros = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(32))
    endless = f"#define M0\n{macros}M32"
    write(".", {"a.c": adder(), "check.c": endless})
    package = {"problem.yaml": "name: Slow", "submissions/accepted/a.c": adder()}
    write("slow", package | {"input_validators/v.c": endless})
    write(
        "slow/data",
        {f"{part}/1.{end}": "0" for part in ("sample", "secret") for end in ("in", "ans")},
    )
    stopped = "stopped at the compile limit of 0.5 s"
    assert stopped in refusal("test", sums, "a.c", "--checker", "check.c", "--compile-limit", 0.5)
    said = judge("verify", "slow", "--compile-limit", 0.5, status=None)
    assert stopped in said.stdout + said.stderr
