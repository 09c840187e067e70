"""Nothing lost and nothing done twice, on one machine or on a cluster."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from support import PATIENCE, adder, c, grade, judged, refusal, running, wait_until, write

pytestmark = pytest.mark.usefixtures("sums")
STUDENTS = 8
PATIENT = "--time-limit", PATIENCE  # which the checker gets too
CHECKER = c(
    'long a, b = 0; fscanf(fopen(argv[2], "r"), "%ld", &a); scanf("%ld", &b); return 43 - (a == b);'
)


@pytest.fixture
def gate():
    """A class whose grading waits at its fifth student for as long as this file exists.

    The checker does the waiting, and writes its own path into the file when it begins.
    """
    gate = write(".", {"gate": ""}).absolute() / "gate"
    checker = f"""long want = 0, got = 0;
        fscanf(fopen(argv[2], "r"), "%ld", &want); scanf("%ld", &got);
        FILE* gate = got == 777 ? fopen("{gate}", "r+") : NULL;
        if (gate) {{ fputs(argv[0], gate); fclose(gate); }}
        for (int i = 0; gate && i < {PATIENCE} * 50 && !access("{gate}", F_OK); ++i) usleep(20000);
        return 43 - (want == got);"""
    write("sums", {"checker.c": c(checker)})
    answers = ("a + b", "3", "0", "b + a", "777", "42", "1", "a - -b")
    write("class", {f"s{n}.c": adder(answers[n]) for n in range(STUDENTS)})
    return gate


def stored():
    try:
        with contextlib.closing(
            sqlite3.connect("file:out/results.sqlite?mode=ro", uri=True)
        ) as database:
            return database.execute("SELECT count(DISTINCT program) FROM results").fetchone()[0]
    except sqlite3.Error:
        return 0


def effort():
    found = judged("grade", "sums", "class", "--out", "out", *PATIENT, status=0)["judged"]
    return found["programs"], found["cases"]


def same_grades():
    grade(*PATIENT, out="undisturbed")
    return Path("out/grades.csv").read_bytes() == Path("undisturbed/grades.csv").read_bytes()


@pytest.mark.privileges
def test_a_killed_run_resumes(gate):
    with running("grade", "sums", "class", "--out", "out", *PATIENT, "-j", 1):
        wait_until(lambda: gate.read_text() and stored() == 4)
        assert "another run is grading" in refusal("grade", "sums", "class", "--out", "out")
    gate.unlink()
    assert effort()[0] == STUDENTS - 4
    assert same_grades()


def test_only_what_changed_is_judged_again():
    write("class", {"ada.c": adder(), "ben.c": adder("3"), "cy.c": "not C"})
    assert effort() == (3, 4)
    assert effort() == (0, 0)
    write("class", {"ben.c": adder("b + a")})
    assert effort() == (1, 2)
    write("sums", {"2.ans": "43"})
    assert effort() == (2, 2)
    assert grade(*PATIENT)["ada"]["score"] == "50"
    write("sums", {"checker.c": CHECKER})
    assert effort() == (2, 4)


def test_a_store_that_cannot_be_read_is_left_alone():
    write(".", {"class/ada.c": adder(), "out/results.sqlite": "not a database" * 99})
    assert "results.sqlite: file is not a database" in refusal(
        "grade", "sums", "class", "--out", "out"
    )
    os.remove("out/results.sqlite")
    with contextlib.closing(sqlite3.connect("out/results.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer Roundtable" in refusal("grade", "sums", "class", "--out", "out")


def test_a_cluster_that_loses_a_worker_gives_the_same_grades(gate, fresh_cache, tmp_path):
    from distributed import Client

    local = {
        "command": [sys.executable, "-m", "dask"],
        "stderr": subprocess.DEVNULL,
        "cwd": tmp_path,
    }
    loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    with contextlib.ExitStack() as stack:
        card = tmp_path / "scheduler.json"
        stack.enter_context(
            running("scheduler", *loopback, "--port", 0, "--scheduler-file", card, **local)
        )
        address = json.loads(wait_until(lambda: card.exists() and card.read_text()))["address"]
        workers = {}
        for name in ("one", "two"):
            cache = shutil.copytree(fresh_cache.parent, tmp_path / name)
            environment = os.environ | {"ROUNDTABLE_CACHE": str(cache)}
            flags = *loopback, "--no-nanny", "--nthreads", 1
            worker = running("worker", address, *flags, env=environment, **local)
            workers[name] = stack.enter_context(worker)
        with Client(address, timeout=PATIENCE) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        words = "grade", "sums", "class", "--out", "out", *PATIENT, "--scheduler", address
        with running(*words) as process:
            checker = Path(wait_until(gate.read_text))
            busy = workers[checker.relative_to(tmp_path).parts[0]]
            busy.kill()
            busy.wait()
            assert stored() < STUDENTS
            gate.unlink()
            assert f"{STUDENTS} graded, 0 flagged" in process.communicate()[0]
    assert not list(fresh_cache.glob("entries/*/s*.c"))
    assert same_grades()
