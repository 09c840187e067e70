"""Languages, the cache, and the faults of a machine."""

import os
import re
import shutil
import signal
import subprocess

import pytest

from roundtable.building.compile_failure import compile_error
from roundtable.building.entry_point import has_main
from roundtable.building.languages import Languages
from roundtable.building.precompiled import PrecompiledHeaders
from roundtable.building.program import BuildSettings
from roundtable.building.source import empty_program
from roundtable.judging.engine import Engine
from roundtable.judging.programs import build_generator, build_tool
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from roundtable.support.cache import Cache
from roundtable.support.errors import JudgeError
from support import (
    COLLECTION,
    COMMAND,
    PATIENCE,
    ROOT,
    adder,
    c,
    is_alive,
    judge,
    judged,
    refusal,
    result_of,
    running,
    stall,
    wait_until,
    write,
)

BITS = "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b; }"
JAVA = """package school; import java.util.*;
public class Adder { public static void main(String[] words) {
    Scanner in = new Scanner(System.in); System.out.println(in.nextLong() + in.nextLong()); } }"""
RUST = """fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum::<i64>()); }"""
GO = (
    'package main\nimport "fmt"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }'
)
KOTLIN = (
    """fun main() { val (a, b) = readLine()!!.split(" ").map { it.toLong() }; println(a + b) }"""
)
CSHARP = """using System; using System.Linq; using System.Numerics; class Sum { static void Main() {
    Console.WriteLine(new BigInteger(Console.ReadLine().Split().Sum(long.Parse))); } }"""
# A recursion as deep as that of a search through a large graph.
JAVASCRIPT = """const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(BigInt);
const depth = (n) => n && depth(n - 1) + 1;
console.log(`${a + b + BigInt(depth(100000) - 100000)}`);"""
PROGRAMS = {
    "cpp": ("g++", "a.cpp", BITS),
    "clang": ("clang++", "a.cpp", BITS),
    "c": ("gcc", "a.c", adder()),
    "python": ("sh", "a.py", "print(sum(map(int, input().split())))"),
    "java": ("javac", "any name.java", JAVA),
    "rust": ("rustc", "my sum.rs", RUST),
    "go": ("go", "a.go", GO),
    "pypy": ("pypy3", "a.py", "print(sum(map(int, input().split())))"),
    "kotlin": ("kotlinc", "a.kt", KOTLIN),
    "csharp": ("mcs", "my sum.cs", CSHARP),
    "javascript": ("node", "my sum.js", JAVASCRIPT),
}


@pytest.mark.parametrize("flags", [[], ["--sandbox"]], ids=["open", "isolated"])
@pytest.mark.parametrize("language", PROGRAMS)
def test_every_language_runs_under_a_memory_limit(sums, language, flags):
    compiler, name, text = PROGRAMS[language]
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    write(".", {name: text, f"broken/{name}": text + "\n)"})
    # Go's first build compiles its standard library too.
    patience = "--time-limit", PATIENCE, "--compile-limit", PATIENCE
    flags = [*flags, "--language", language, "--memory-limit", 64, *patience]
    result = result_of(sums, name, *flags)
    assert result["verdict"] == "AC", result
    assert result_of(sums, f"broken/{name}", *flags)["verdict"] == "CE"


def test_a_refused_allocation_is_mle(sums):
    write(".", {"a.py": "bytearray(10**15)"})
    assert result_of(sums, "a.py")["verdict"] == "MLE"


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("cpp", 'auto usage = R"(\nint main() {}\n)";', False),
        ("cpp", "// see \\\nmain()", False),
        ("cpp", "int n = 1'000; int main() { return 'a'; }", True),
        ("java", 'class A { String s = """\nvoid main() {\n"""; }', False),
        ("java", "// C:\\\nclass A { static void main(String[] s) {} }", True),
    ],
)
def test_main_counts_only_in_code(language, text, expected):
    assert has_main(Languages().named(language), text) == expected


def test_users_extend_the_table_and_hear_what_is_missing(sums):
    table = """languages:
      shell: {extensions: [sh], run: [sh, "{folder}/{main}"]}
      c: {compile: [absent-cc, "{sources}"], install: sudo apt install absent}"""
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": table})
    write(".", {"a.sh": "read a b; echo $((a + b))", "a.c": adder(), "a.xyz": ""})
    assert result_of(sums, "a.sh")["verdict"] == "AC"
    assert "needs absent-cc, which is not installed" in refusal("test", sums, "a.c")
    assert "a.xyz: no language has this extension" in refusal("test", sums, "a.xyz")
    checks = {check["name"]: check for check in judged("doctor", status=0)["checks"]}
    assert checks["cpp"]["ok"]
    assert "sudo apt install absent" in checks["c"]["detail"]


def test_a_busy_compiler_is_stopped_by_name(sums):
    macros = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(32))
    write(".", {"a.cpp": f"#define M0\n{macros}M32"})
    result = result_of(sums, "a.cpp", "--compile-limit", 0.5)
    assert (result["verdict"], result["message"]) == ("CE", "stopped at the compile limit of 0.5 s")


def test_a_compiler_that_was_killed_at_a_limit_does_not_blame_the_machine(tmp_path):
    said = b"g++: fatal error: Killed signal terminated program cc1plus"

    def error(verdict):
        run = CaseResult("", verdict, cpu_ms=2000, stderr=said)
        source = empty_program(Languages().named("cpp"))
        return compile_error(source, BuildSettings(seconds=1), run, tmp_path).output

    assert error(Verdict.TLE) == "stopped at the compile limit of 1 s"
    assert error(Verdict.MLE) == "stopped at the compile limit of 2048 MiB"
    with pytest.raises(JudgeError, match="out of memory"):
        error(Verdict.RE)


@pytest.mark.parametrize("include", ['"sub/outer.h"', "NAME"])
def test_a_changed_header_causes_a_rebuild(sums, include):
    program = f'#define NAME "sub/outer.h"\n#include {include}\n' + adder("a + b + EXTRA")
    write(".", {"src/a.c": program, "src/sub/outer.h": '#include "../../inner.h"'})
    for extra, verdict in ((0, "AC"), (1, "WA"), (0, "AC")):
        write(".", {"inner.h": f"#define EXTRA {extra}"})
        assert result_of(sums, "src/a.c")["verdict"] == verdict


def test_the_precompiled_header_changes_nothing_that_compiles(sums):
    twice = "#include <bits/stdc++.h>\n" + BITS
    unusable = "#define _GLIBCXX_ASSERTIONS\n" + BITS.replace(
        "long a", "std::vector<int>()[0]; long a"
    )
    write(".", {"twice.cpp": twice, "unusable.cpp": unusable, "bare.cpp": BITS.split("\n")[1]})
    files = "twice.cpp", "unusable.cpp", "bare.cpp"
    results = judged("test", sums, *files, "--no-diagnose", "--compile-limit", PATIENCE)["results"]
    assert [result["verdict"] for result in results] == ["AC", "RE", "CE"]


GCC = [shutil.which("g++"), "-std=gnu++20", "-O2", "-DONLINE_JUDGE"]


def precompiled_folder(header, compiler=GCC):
    with Engine() as engine:
        identity = engine.builder.toolchain(engine.languages.named("cpp")).identity
        made = PrecompiledHeaders(engine.cache, engine.executor, print)
        return made.folder(header, compiler, identity)


def test_early_instantiation_changes_no_instruction():
    def assembly(*flags):
        program = ROOT / "runner/dev/bench/programs/realistic.cpp"
        text = subprocess.check_output([*GCC, *flags, "-S", "-o", "-", program], text=True)
        return re.sub(r"(\.L[A-Z]*)\d+", r"\1", text)

    assert assembly(f"-I{precompiled_folder('bits/stdc++.h')}") == assembly()


def test_a_template_that_the_header_has_instantiated_may_still_be_specialised(sums):
    special = "template <> constexpr char8_t* std::addressof(char8_t&) noexcept { return 0; }"
    write(".", {"a.cpp": f"{BITS}\n{special}\n"})
    early = [*GCC, f"-I{precompiled_folder('bits/stdc++.h')}", "-fsyntax-only", "a.cpp"]
    if b"after instantiation" not in subprocess.run(early, capture_output=True).stderr:
        pytest.skip("this GCC takes no plugin, or its library does not use that template")
    assert result_of(sums, "a.cpp", "--compile-limit", PATIENCE)["verdict"] == "AC"


def test_a_compiler_without_plugins_still_gets_a_precompiled_header(fresh_cache):
    script = f'#!/bin/sh\ncase "$*" in *-fplugin*) exit 1;; esac\nexec {GCC[0]} "$@"\n'
    compiler = write(".", {"g++": script}).absolute() / "g++"
    compiler.chmod(0o755)
    assert (precompiled_folder("cstdio", [str(compiler)]) / "cstdio.gch").stat().st_size > 0


@pytest.mark.parametrize("header", ["bits/stdc++.h", "toolkit.hpp"])
def test_gcc_really_takes_the_precompiled_header(header):
    folder = precompiled_folder(header)
    write(".", {"a.cpp": f'#include "{header}"'})
    command = [*GCC, f"-I{folder}", "-H", "-fsyntax-only", "a.cpp"]
    assert subprocess.check_output(command, stderr=subprocess.STDOUT, text=True).startswith(
        f"! {folder}"
    )


def builds(cache):
    return {path: path.stat().st_mtime_ns for path in cache.glob("entries/*/.program")}


def test_an_unchanged_program_is_not_built_again(sums, fresh_cache):
    write(".", {"a.c": adder(), "elsewhere/a.c": adder()})
    judge("test", sums, "a.c")
    first = builds(fresh_cache)
    judge("test", sums, "elsewhere/a.c")
    assert builds(fresh_cache) == first
    judge("test", sums, "a.c", "--debug")
    assert len(builds(fresh_cache)) == 2


@pytest.mark.parametrize("damage", ["truncate", "zero", "manifest", "delete", "file"])
def test_a_corrupt_entry_is_rebuilt(sums, fresh_cache, damage):
    write(".", {"a.c": adder()})
    judge("test", sums, "a.c")
    [(binary, time)] = builds(fresh_cache).items()
    if damage == "manifest":
        binary.with_name(".manifest").write_text("{")
    elif damage == "delete":
        binary.unlink()
    elif damage == "file":
        shutil.rmtree(binary.parent)
        binary.parent.write_text("")
    else:
        binary.write_bytes(bytes(binary.stat().st_size if damage == "zero" else 0))
        os.utime(binary, ns=(time, time))
    assert result_of(sums, "a.c")["verdict"] == "AC"


def test_runs_share_a_cache_that_is_always_over_its_limit(sums, fresh_cache, monkeypatch):
    monkeypatch.setenv("ROUNDTABLE_CACHE_MIB", "0")
    names = [f"{n}.c" for n in range(8)]
    write(".", {name: adder(first=f'"{name}"') for name in names})
    with running("test", sums, *names) as one, running("test", sums, *names[:2]) as other:
        said = one.communicate(), other.communicate()
    assert (one.returncode, other.returncode) == (0, 0), said


def test_eviction_takes_the_oldest_and_spares_what_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setenv("ROUNDTABLE_CACHE_MIB", "3")

    def fill(cache, key):
        return cache.obtain(key, lambda folder: (folder / "data").write_bytes(bytes(1 << 20)))

    first, live = Cache(tmp_path), Cache(tmp_path)
    entries = [fill(first, str(age)) for age in range(4)]
    for age, entry in enumerate(entries):
        os.utime(entry, (1000 - age, 1000 - age))
    assert live.find("3") == entries[3]
    first.close()
    assert [entry.exists() for entry in entries] == [True, False, False, True]
    live.close()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_run_ended_while_compiling_leaves_a_usable_cache(sums, fresh_cache, monkeypatch, ending):
    write(".", {"a.c": adder()})
    with (
        stall("gcc", monkeypatch) as held,
        running("test", sums, "a.c", "--compile-limit", PATIENCE) as process,
    ):
        compiler = held()
        assert list(fresh_cache.glob("runs/*/*/a.c"))
        process.send_signal(ending)
        assert "Traceback" not in process.communicate()[1]
        wait_until(lambda: not is_alive(compiler))
    assert result_of(sums, "a.c")["verdict"] == "AC"
    assert not list(fresh_cache.glob("runs/*"))


def on_a_small_disk(*words):
    """Its stderr, with the cache on a file system of 4 MiB."""
    if subprocess.run(["unshare", "-rm", "true"], check=False).returncode != 0:
        pytest.skip("a small file system needs user namespaces")
    os.mkdir("disk")
    script = 'mount -t tmpfs -o size=4m none disk && cp -a "$ROUNDTABLE_CACHE"/. disk && '
    script += 'ROUNDTABLE_CACHE=disk exec "$@"'
    with running(*words, command=["unshare", "-rm", "sh", "-c", script, "-", *COMMAND]) as process:
        printed, said = process.communicate()
    assert process.returncode == 2, printed
    return said


def test_a_full_disk_is_no_compile_error(sums, fresh_cache):
    write(".", {"a.c": adder("a + b + big[argc]", "static volatile char big[9 << 20] = {1}")})
    assert "No space left on device" in on_a_small_disk("test", sums, "a.c")


def test_a_full_disk_is_no_wrong_answer_on_a_rebuilt_case(fresh_cache):
    plan = "version: 1\ntitle: Long\ntests: {long: {size: 1}}"
    solution = c('printf("%9000000d", 1);')
    write("long", {"problem.yaml": plan, "generator.cpp": c(""), "solution.cpp": solution})
    judge("generate", "long")
    assert re.search(r"/disk/\S+: No space left on device", on_a_small_disk("test", "long"))


def test_an_unusable_cache_names_the_fix(sums):
    write(".", {"a.c": adder(), "file": ""})
    assert "set ROUNDTABLE_CACHE" in refusal("test", sums, "a.c", env={"ROUNDTABLE_CACHE": "file"})


def test_a_users_whole_description_of_a_language_that_we_have_since_added_still_stands(sums):
    table = "languages: {csharp: {extensions: [.cs], run: [sh, '{folder}/{main}']}}"
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": table})
    write(".", {"a.cs": "read a b; echo $((a + b))"})
    assert result_of(sums, "a.cs")["verdict"] == "AC"


def test_only_the_collections_generators_get_the_quick_build_and_it_makes_the_same_input():
    ours = COLLECTION / "numbers/list-sum/generator.cpp"
    theirs = write("theirs", {"generator.cpp": ours.read_text()}).absolute() / "generator.cpp"
    with Engine() as engine:
        quick, usual = build_generator(engine, ours), build_tool(engine, ours)
        assert quick != usual == build_generator(engine, theirs)
        assert build_generator(engine, ours, static=True) == build_tool(engine, ours, static=True)
    made = [subprocess.check_output([*built.argv, "7", "50", "large"]) for built in (quick, usual)]
    assert made[0] == made[1] != b""
