"""A stored result is reused only while it holds, and a damaged store never changes a mark."""

import contextlib
import os
import random
import shutil
import sqlite3
import sys
from pathlib import Path

import pytest

from roundtable.building.known_languages import KNOWN
from roundtable.building.program import BuildSettings
from roundtable.building.source import Source
from roundtable.grading.marking import keys, version_1
from roundtable.grading.marking.neutral_name import with_neutral_name
from roundtable.grading.marking.store import BUILD, Stored, open_store
from roundtable.judging.engine import Engine
from roundtable.model.results import CaseResult, Difference, Excerpt
from roundtable.model.verdict import Verdict
from roundtable.support.errors import JudgeError
from support import PATIENCE, ROOT, adder, c, cluster, judged, running, wait_until, write

pytestmark = pytest.mark.usefixtures("sums")
RELEASED = ROOT / "testdata/released"
LANGUAGES = {language.key: language for language in KNOWN}


def graded(*words, assignment="sums", **options):
    """How many programs ran, and the scores."""
    found = judged("grade", assignment, "class", "--out", "out", *words, status=0, **options)
    return found["judged"]["programs"], [student["score"] for student in found["students"]]


def configure(table):
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": f"languages: {table}"})


def test_any_field_of_the_language_counts():
    programs = {
        "env.py": 'import os; print(os.environ.get("MODE", "2"))',
        "flag.c": c('\n#ifdef X\nputs("3");\n#endif\n'),
        "mem.py": 'x = b"a" * (100 << 20); print(3)',
    }
    write("class", programs)
    flags = "--memory-limit", 64, "--time-limit", 60
    assert graded(*flags) == (3, [0, 0, 0])
    compile_ = '[gcc, -DX, "{sources}", -o, "{binary}"]'
    configure(
        f"{{c: {{compile: {compile_}}}, python: {{extra_memory: 128, environment: [MODE=3]}}}}"
    )
    assert graded(*flags) == (3, [50, 50, 50])


def test_another_compiler_isolation_or_fresh_judges_again(monkeypatch):
    write("class", {"ada.c": adder("ANSWER")})
    monkeypatch.setenv("PATH", str(Path("bin").absolute()), prepend=os.pathsep)
    real = shutil.which("gcc")
    for answer, score in (("1", 0), ("3", 50)):
        write("bin", {"gcc": f'#!/bin/sh\nexec {real} -DANSWER={answer} "$@"\n'})
        Path("bin/gcc").chmod(0o755)
        assert graded("--no-sandbox") == (1, [score])
    assert graded("--no-sandbox") == (0, [50])
    assert graded("--no-sandbox", "--fresh") == (1, [50])
    assert graded()[0] == 1


@pytest.mark.parametrize(
    ("checker", "name", "text"),
    [
        ("from helper import CODE", "helper.py", "CODE = {}"),
        ("from parts.deep import CODE", "parts/deep.py", "CODE = {}"),
        ("CODE = int(open('{here}/code.txt').read())", "code.txt", "{}"),
    ],
    ids=["module", "package", "data"],
)
def test_a_checkers_own_files_count(checker, name, text):
    program = checker.format(here=Path.cwd()) + "\nraise SystemExit(CODE)  # out, class\n"
    write(".", {"class/ada.c": adder(), "ch.py": program, name: text.format(43)})
    assert graded("--checker", "ch.py") == (1, [0])
    write(".", {name: text.format(" 42")})
    assert graded("--checker", "ch.py") == (1, [100])
    write("class", {"ben.c": adder("3")})
    assert graded("--checker", "ch.py") == (1, [100, 100])


@pytest.mark.parametrize("part", ["TEMPLATES", "NATIVE"])
def test_the_library_and_the_judges_own_code_count(part, monkeypatch):
    monkeypatch.setattr(keys, part, Path("shipped"))
    monkeypatch.setattr(keys, "_rules", keys._rules.__wrapped__)
    found = set()
    with Engine() as engine:
        for text in ("one", "one", "two"):
            write("shipped", {"main.cpp" if part == "NATIVE" else "a.hpp": text})
            found.add(keys.machine_key(engine, LANGUAGES["cpp"], BuildSettings()))
    assert len(found) == 2


def test_equal_programs_run_once_and_each_student_sees_their_own_name():
    right = dict.fromkeys(("ann.py", "bob.py", "cyd.py"), "print(3)")
    write("class", right | dict.fromkeys(("dot.c", "eve.c"), "not C"))
    write(
        "class",
        dict.fromkeys(("fin.py", "gus.py"), "raise SystemExit(__file__.split('/')[-1] + ' fails')"),
    )
    assert graded("--time-limit", 60) == (3, [50, 50, 50, 0, 0, 0, 0])
    assert "eve.c:1:1" in Path("out/feedback/eve.txt").read_text()
    letter = Path("out/feedback/gus.txt").read_text()
    assert "gus.py fails" in letter
    assert "fin.py" not in letter


def test_a_neutral_name_leaves_the_saved_bytes_alone():
    source = Source("ann", LANGUAGES["c"], {"ann.c": b"clean"}, "ann.c", saved={"ann.c": b"raw"})
    assert with_neutral_name(source).on_disk() == {"submission.c": b"raw"}


@pytest.mark.parametrize("text", [b"import ann", b"open('ann.py')", b"import submission"])
def test_a_program_that_refers_to_its_name_keeps_it(text):
    source = Source("ann", LANGUAGES["python"], {"ann.py": text}, "ann.py")
    assert with_neutral_name(source) == source


def test_large_programs_do_not_pile_up_during_the_run(fresh_cache):
    """The checker runs while a student's program exists, and measures the cache."""
    measure = f"du -sm {fresh_cache} >> {Path('sizes').absolute()}"
    write("sums", {"checker.c": c(f'system("{measure}"); return 42;')})
    table = "int table[4 << 20] = {%d};"
    write("class", {f"s{n}.c": c("return !table[argc - 1];", table % n) for n in (1, 2, 3)})
    assert graded("-j", 1, "--time-limit", 60) == (3, [100] * 3)
    sizes = [int(line.split()[0]) for line in Path("sizes").read_text().splitlines()]
    assert len(sizes) == 6
    assert max(sizes) - min(sizes) < 8


def test_deleting_the_store_judges_again_and_loses_no_edit():
    write("class", {"ada.c": adder(), "ben.c": adder("3")})
    graded()
    write("out", {"feedback/ada.txt": "well done", "mine.txt": "mine"})
    os.remove("out/results.sqlite")
    os.remove("class/ben.c")
    assert graded() == (1, [100])
    assert [path.read_text() for path in Path("out").rglob("*.edited-*")] == ["well done"]
    assert (Path("out/mine.txt").exists(), Path("out/feedback/ben.txt").exists()) == (True, False)

    write("out", {"grades.csv": "by hand"})
    for record in ("results.sqlite", ".written.jsonl"):  # as version 1 leaves the folder
        os.remove(f"out/{record}")
    assert graded() == (1, [100])
    assert Path("out/grades.edited-1.csv").read_text() == "by hand"


def test_one_changed_byte_loses_a_result_or_is_named():
    saved = {"1": Stored(CaseResult("1", Verdict.AC, score=b"10"), True)}
    with open_store(Path("out")) as store:
        store.save("program", saved)
    path = Path("out/results.sqlite")
    whole = path.read_bytes()
    chance, outcomes = random.Random(1), set()
    for position in chance.sample([at for at, byte in enumerate(whole) if byte], 300):
        changed = bytes([whole[position] ^ chance.choice((1, 2, 128))])
        path.write_bytes(whole[:position] + changed + whole[position + 1 :])
        try:
            with open_store(Path("out")) as store:
                store.forget_judge_errors()
                found = store.results("program")
            assert found in (saved, {})
            outcomes.add(len(found))
        except JudgeError as error:
            outcomes.add(str(error).partition(":")[0])
    assert outcomes - {1} == {0, "out/results.sqlite"}


def restore(version):
    shutil.copytree(RELEASED / "1", ".", dirs_exist_ok=True)
    write(
        os.environ["XDG_CONFIG_HOME"],
        {"roundtable/languages.yaml": Path("languages.yaml").read_text()},
    )
    Path("out").mkdir()
    with contextlib.closing(sqlite3.connect("out/results.sqlite")) as database:
        database.executescript((RELEASED / version / "results.sql").read_text())


def test_version_1_is_migrated_once_and_its_timeouts_are_judged_again():
    restore("1")
    with contextlib.closing(sqlite3.connect("out/results.sqlite")) as database, database:
        database.execute("UPDATE results SET result = replace(result, '\"AC\"', '\"TLE\"')")
    found = judged("grade", "assignment.yaml", "class", "--out", "out")
    assert (found["judged"]["cases"], [row["score"] for row in found["students"]]) == (
        4,
        [10, 3, 0],
    )
    with open_store(Path("out")) as store:
        assert "f001dd24" in {sha256[:8] for sha256 in store.written()["grades.csv"]}
    configure('{shell: {extensions: [.sh], run: [sh, "{folder}/{main}"], extra_memory: 1}}')
    assert graded(assignment="assignment.yaml") == (2, [10, 3, 0])


def test_version_2_opens_whole():
    restore("2")
    shutil.copy(RELEASED / "2/written.jsonl", "out/.written.jsonl")
    with contextlib.closing(sqlite3.connect("out/results.sqlite")) as database:
        programs = {program for [program] in database.execute("SELECT program FROM results")}
    with open_store(Path("out")) as store:
        found = [one.result.verdict for key in programs for one in store.results(key).values()]
        assert len(store.written()) == 13
    assert sorted(found) == ["AC"] * 4 + ["CE"] + ["WA"] * 2


def wrong(printed, **fields):
    difference = Difference(Excerpt(b"", b"3", 1), Excerpt(b"", printed, 1), 1)
    return CaseResult("1", Verdict.WA, difference=difference, **fields)


@pytest.mark.parametrize(
    ("result", "text", "holds"),
    [
        (wrong(b"4"), b"", True),
        (wrong(b""), b"", False),
        (wrong(b"4", stderr=b"Operation not permitted"), b"", False),
        (wrong(b"4"), b'if (!tmpfile()) puts("4");', False),
        (CaseResult("1", Verdict.RE), b"", False),
        (CaseResult("1", Verdict.MLE), b"", False),
        (CaseResult(BUILD, Verdict.CE, message="a.c:1:1: error"), b"", True),
        (CaseResult(BUILD, Verdict.CE, message="stopped at the compile limit of 30 s"), b"", False),
        (CaseResult(BUILD, Verdict.CE, message="ld: Operation not permitted"), b"", False),
    ],
)
def test_a_version_1_failure_holds_only_if_it_is_plainly_the_students(result, text, holds):
    source = Source("a", LANGUAGES["c"], {"a.c": text}, "a.c")
    assert version_1.still_holds(result.name, result, source) == holds


def test_a_cluster_that_loses_its_last_worker_says_so(tmp_path):
    reached = tmp_path / "reached"
    hold = f"import time\ndef hold(): open('{reached}', 'w').close(); time.sleep({PATIENCE})"
    checker = "import waiting\nif input() == '7': waiting.hold()\nraise SystemExit(42)"
    write("sums", {"checker.py": checker, "waiting.py": hold})  # the module has to travel too
    write("class", {"ada.c": adder(), "ben.c": adder("7")})
    impatient = (
        "from roundtable import cli; from roundtable.grading.marking import cluster;"
        f"cluster._REJOIN_SECONDS, cluster._PATIENCE_SECONDS = 1, {PATIENCE};"
        "import sys; sys.exit(cli.main(sys.argv[1:]))"
    )
    words = "grade", "sums", "class", "--out", "out", "--time-limit", PATIENCE
    with (
        cluster(tmp_path) as (address, worker),
        running(*words, "--scheduler", address, command=[sys.executable, "-c", impatient]) as run,
    ):
        wait_until(lambda: reached.exists() or run.poll() is not None)
        worker.kill()
        assert "no worker is left" in run.communicate(timeout=PATIENCE)[1]
        assert run.returncode == 2
