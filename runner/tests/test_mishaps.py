"""Ctrl-C and a full disk at each stage: a plain message, no leftovers, and a rerun mends it."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support import (
    COLLECTION,
    ROOT,
    SUMS,
    adder,
    copy_problems,
    is_alive,
    judge,
    running,
    stall,
    wait_until,
    write,
)

MISHAP = [sys.executable, Path(__file__).with_name("mishap.py")]
WRONG = COLLECTION / "numbers/largest-power/wrong/strict.cpp"
POINTS = 5  # spread over the steps of a command
START = ["start", "largest-power", "mine", "--template", WRONG]
# What comes first, and the command itself.
STAGES = {
    "start": (None, START),
    "test": (START, ["test", "mine", "--junit", "report.xml"]),
    "stress": (START, ["stress", "mine"]),
    "compare": (None, ["compare", "largest-power", "--max-size", 8]),
    "bundle": (START, ["bundle", "mine"]),
    "new": (None, ["new", "mine"]),
    "generate": (None, ["generate", "own"]),
    "verify": (None, ["verify", "own"]),
    "export": (None, ["export", "own", "--out", "package"]),
    "grade": (None, ["grade", "sums", "class", "--out", "marks"]),
}
WRITERS = ("start", "test", "stress", "new", "generate", "export", "grade")
WITH_TIMES = ("report.xml", "report.html", "results.json", "results.sqlite")


def contents(folder):
    return {
        str(path.relative_to(folder)): path.name in WITH_TIMES or path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def prepare(stage):
    write("before/sums", SUMS)
    write("before/class", {"ada.c": adder(), "ben.c": adder("3")})
    shutil.copytree(COLLECTION / "numbers/list-sum", "before/own")
    if first := STAGES[stage][0]:
        judge(*first, cwd="before")
    if stage == "generate":
        for path in Path("before/own/data").glob("secret/*.ans"):
            path.unlink()


def attempt(kind, step, words, name):
    folder = Path(shutil.copytree("before", name))
    with running(kind, step, *words, command=MISHAP, cwd=folder) as process:
        said = process.communicate()[1]
    return folder, process.returncode, said


def sweep(kind, stage):
    """Yields the exit status and stderr of each mishap, having checked that a rerun mends it."""
    prepare(stage)
    words = STAGES[stage][1]
    attempt(kind, 0, words, "warming")
    whole, status, said = attempt(kind, 0, words, "whole")
    steps = int(said.split()[-1])
    for step in sorted({1 + (steps - 1) * point // (POINTS - 1) for point in range(POINTS)}):
        folder, *ending = attempt(kind, step, words, f"step-{step}")
        yield ending
        if stage == "stress" and ending[0] == 130:  # which keeps the best input so far
            for path in folder.glob("mine/tests/stress-1.*"):
                path.unlink()
        if contents(folder) != contents(whole):
            judge(*words, cwd=folder, status=status)
            assert contents(folder) == contents(whole), step


@pytest.mark.parametrize("stage", STAGES)
def test_ctrl_c_at_any_step(stage, tmp_path, monkeypatch):
    temporary = write(tmp_path / "temporary", {"kept": ""})
    monkeypatch.setenv("TMPDIR", str(temporary))
    for status, said in sweep("ctrl-c", stage):
        assert (status, said.splitlines()[-1]) == (130, "judge: interrupted"), said
        assert "Traceback" not in said
        assert os.listdir(temporary) == ["kept"]


@pytest.mark.parametrize("stage", WRITERS)
def test_a_full_disk_at_any_step_names_the_file(stage):
    for status, said in sweep("full", stage):
        assert status == 2
        assert re.fullmatch(r"judge: \S+: No space left on device\n", said)


def test_ctrl_c_that_a_library_turns_into_another_error():
    """argparse does so when it is stopped before it has saved what it means to restore."""
    script = """import argparse, signal, sys
from roundtable import cli
def parse(parser, words):
    try: signal.raise_signal(signal.SIGINT)
    finally: parser.not_saved_yet
argparse.ArgumentParser.parse_known_intermixed_args = parse
sys.exit(cli.main(["list"]))"""
    with running("-c", script, command=[sys.executable]) as process:
        assert process.communicate()[1] == "judge: interrupted\n"
        assert process.returncode == 130


def test_a_late_thread_starts_no_run_in_a_closed_cache(tmp_path):
    from roundtable.support.cache import Cache
    from roundtable.support.errors import JudgeError

    cache = Cache(tmp_path)
    cache.scratch()
    cache.close()
    with pytest.raises(JudgeError, match="closed"):
        cache.scratch()
    assert not list(cache.root.glob("runs/*"))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ending_the_first_run_stops_the_build_of_the_executor(sums, tmp_path, monkeypatch, ending):
    monkeypatch.setenv("ROUNDTABLE_CACHE", str(cache := tmp_path / "empty"))
    monkeypatch.delenv("ROUNDTABLE_EXECUTOR", raising=False)
    write(".", {"a.c": adder(), "b.c": adder("b + a")})
    with stall("g++", monkeypatch) as held, running("test", sums, "a.c", "b.c", "-j", 2) as process:
        compiler = held()
        process.send_signal(ending)
        assert process.communicate()[1].splitlines()[-1] == "judge: interrupted"
    wait_until(lambda: not is_alive(compiler))
    assert not [*cache.glob("v1/entries/*"), *cache.glob("v1/runs/*")]


def test_ctrl_c_that_lands_on_a_worker_thread_is_heard():
    script = """import signal, threading, time
from roundtable.judging.engine import Engine
engine = Engine(2)
def work(first):
    with engine.processes.start(["sleep", "600"]) as process:
        if first:
            time.sleep(0.3)  # only so that the main thread is likely to be waiting by now
            signal.pthread_kill(threading.get_ident(), signal.SIGINT)
        process.wait()
        return process.returncode
ended = []
try: list(engine.map(lambda first: ended.append(work(first)), [True, False]))
except KeyboardInterrupt: print("heard", ended)"""
    with running("-c", script, command=[sys.executable]) as process:
        assert process.communicate()[0] == "heard []\n"


def writer_once_read(pipe):
    with contextlib.suppress(OSError):
        return os.fdopen(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "w")


def test_ctrl_c_during_set_up_is_quiet_and_leaves_it_to_be_done_again(tmp_path, monkeypatch):
    """Its settings are a pipe, so pip waits there for the signal."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.delenv("PIP_FIND_LINKS", raising=False)
    os.mkfifo(settings := tmp_path / "pip.conf")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(settings))
    command = [ROOT / "runner/judge"]
    with (
        running("--version", command=command, start_new_session=True) as process,
        wait_until(lambda: writer_once_read(settings)),
    ):
        os.killpg(process.pid, signal.SIGINT)
        printed, said = process.communicate()
    assert (process.returncode, printed) == (130, "")
    assert re.fullmatch(r"setting up.*\n", said)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    with running("--version", command=command) as process:
        assert "set-up failed" in process.communicate()[1]


@pytest.mark.privileges
def test_a_read_only_checkout_works_and_stays_untouched(tmp_path, monkeypatch):
    """Root may write anywhere, so the files are also compared."""
    checkout = tmp_path / "checkout"
    for name in ("runner", "templates", "testdata/toolkit"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__"))
    copy_problems(checkout / "problems", "numbers/prime-queries")
    monkeypatch.delenv("ROUNDTABLE_PROBLEMS")
    shutil.copy(ROOT / "pyproject.toml", checkout)
    before = contents(checkout)
    if sys.prefix.endswith("/roundtable/python"):  # spares setting up a second environment
        monkeypatch.setenv("XDG_CACHE_HOME", str(Path(sys.prefix).parents[1]))
    for variable in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"):
        monkeypatch.delenv(variable, raising=False)
    subprocess.run(["chmod", "-R", "a-w", checkout], check=True)
    try:
        for words in (["test"], ["bundle", "prime-queries"], ["generate"]):
            with running(*words, command=[checkout / "runner/judge"], cwd=checkout) as process:
                said = process.communicate()
                assert process.returncode == 0, said
    finally:
        subprocess.run(["chmod", "-R", "u+w", checkout], check=True)
    assert contents(checkout) == before
