"""Nothing lost and nothing done twice, on one machine or on a cluster."""

import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client

from support import adder, c, grade, judged, refusal, running, wait_until, write

pytestmark = pytest.mark.usefixtures("sums")
STUDENTS = 24
CHECKER = c(
    'long a, b; fscanf(fopen(argv[2], "r"), "%ld", &a); scanf("%ld", &b); return 43 - (a == b);'
)


@pytest.fixture
def slow_class():
    answers = ("a + b", "3", "0")
    return write(
        "class", {f"s{n}.c": adder(answers[n % 3], f"usleep(80000 + {n})") for n in range(STUDENTS)}
    )


def stored():
    try:
        with contextlib.closing(
            sqlite3.connect("file:out/results.sqlite?mode=ro", uri=True)
        ) as database:
            return database.execute("SELECT count(DISTINCT program) FROM results").fetchone()[0]
    except sqlite3.Error:
        return 0


def effort():
    found = judged("grade", "sums", "class", "--out", "out", status=0)["judged"]
    return found["programs"], found["cases"]


def same_grades():
    grade(out="undisturbed")
    return Path("out/grades.csv").read_bytes() == Path("undisturbed/grades.csv").read_bytes()


@pytest.mark.privileges
def test_a_killed_run_resumes(slow_class):
    with running("grade", "sums", "class", "--out", "out", "-j", 1) as process:
        wait_until(lambda: stored() >= 3)
        process.send_signal(signal.SIGSTOP)
        assert "another run is grading" in refusal("grade", "sums", "class", "--out", "out")
    assert 0 < effort()[0] <= STUDENTS - 3
    assert same_grades()


def test_only_what_changed_is_judged_again():
    write("class", {"ada.c": adder(), "ben.c": adder("3"), "cy.c": "not C"})
    assert effort() == (3, 4)
    assert effort() == (0, 0)
    write("class", {"ben.c": adder("b + a")})
    assert effort() == (1, 2)
    write("sums", {"2.ans": "43"})
    assert effort() == (2, 2)
    assert grade()["ada"]["score"] == "50"
    write("sums", {"checker.c": CHECKER})
    assert effort() == (2, 4)


def test_a_store_that_cannot_be_read_is_left_alone():
    write(".", {"class/ada.c": adder(), "out/results.sqlite": "not a database" * 99})
    assert "results.sqlite: file is not a database" in refusal(
        "grade", "sums", "class", "--out", "out"
    )
    os.remove("out/results.sqlite")
    with contextlib.closing(sqlite3.connect("out/results.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "newer Roundtable" in refusal("grade", "sums", "class", "--out", "out")


def test_a_cluster_that_loses_a_worker_gives_the_same_grades(slow_class, fresh_cache, tmp_path):
    write("sums", {"checker.c": CHECKER})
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
        workers = []
        for name in ("one", "two"):
            cache = shutil.copytree(fresh_cache.parent, tmp_path / name)
            environment = os.environ | {"ROUNDTABLE_CACHE": str(cache)}
            flags = *loopback, "--no-nanny", "--nthreads", 1
            workers.append(
                stack.enter_context(running("worker", address, *flags, env=environment, **local))
            )
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        with running("grade", "sums", "class", "--out", "out", "--scheduler", address) as process:
            wait_until(lambda: stored() >= 3 and list(tmp_path.glob("one/v1/entries/*/s*.c")))
            workers[0].kill()
            assert stored() < STUDENTS
            assert f"{STUDENTS} graded, 0 flagged" in process.communicate()[0]
    assert not list(fresh_cache.glob("entries/*/s*.c"))
    assert same_grades()
