"""Runs the command as a user would, and makes the files that tests need.

No test may depend on the machine's speed. To catch a program in the middle of its work, hold it
there (`stall`); never race it. A limit is tight only for a program that is meant to exceed it.
"""

import contextlib
import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ZOO = ROOT / "testdata" / "zoo"
PROBLEMS = ROOT / "problems"
COLLECTION = ROOT / "testdata" / "collection"  # what commands see, unless a test asks otherwise
COMMAND = [sys.executable, "-m", "roundtable"]
PATIENCE = 300  # seconds that only a fault uses up


def c(body, before=""):
    """A C program: these compile in a twentieth of the time of C++."""
    names = "stdio", "stdlib", "string", "time", "unistd"
    headers = "".join(f"#include <{name}.h>\n" for name in names)
    return f"#define _GNU_SOURCE\n{headers}{before}\nint main(int argc, char** argv) {{ {body} }}\n"


def adder(expression="a + b", first=""):
    reading = 'long a = 0, b = 0; scanf("%ld %ld", &a, &b);'
    return c(f'{reading} {first}; printf("%ld\\n", (long)({expression}));')


def spin(seconds):
    """A C statement that uses this much CPU time on any machine."""
    return f"while (clock() < CLOCKS_PER_SEC * {seconds});"


SUMS = {"sample/1.in": "1 2\n", "sample/1.ans": "3\n", "2.in": "40 2\n", "2.ans": "42\n"}


def write(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(folder)


def workspace(files, /, **keys):
    """Makes one here, for main.c unless the keys say otherwise."""
    stated = {"version": 1, "file": "main.c"} | keys
    return write(".", {"workspace.yaml": json.dumps(stated), **files})


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return Path(path)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def judge(*words, status=0, cwd=None, env=None, stdin=""):
    done = subprocess.run(
        [*COMMAND, *map(str, words)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        input=stdin,
        check=False,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done


def judged(*words, **options):
    return json.loads(judge(*words, "--json", **{"status": None} | options).stdout)


def result_of(*words, **options):
    [result] = judged("test", *words, "--no-diagnose", **options)["results"]
    return result


def refusal(*words, **options):
    return judge(*words, status=2, **options).stderr


@contextlib.contextmanager
def running(*words, command=COMMAND, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, *map(str, words)], **streams | options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return found


@contextlib.contextmanager
def stall(compiler, monkeypatch):
    """Holds up each run of the compiler. Gives a function that awaits the pid of a held child."""
    marker = Path("stalled").absolute()
    script = f"""#!/bin/sh
        case "$STALL $*" in 1*" -o "*) sleep {2 * PATIENCE} & echo $! > {marker}; wait;; esac
        exec {shutil.which(compiler)} "$@" """
    folder = write("stalling", {compiler: script}).absolute()
    (folder / compiler).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("STALL", "1")
    yield lambda: int(wait_until(lambda: marker.exists() and marker.read_text()))
    monkeypatch.delenv("STALL")


def copy_problems(folder, *labels, source=COLLECTION):
    """A collection of just these problems, each given as TOPIC/NAME."""
    for label in labels:
        shutil.copytree(source / label, Path(folder, label))
    return Path(folder).absolute()


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def read_sheet(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def grade(*words, assignment="sums", submissions="class", out="out"):
    """The rows of grades.csv, by student."""
    judge("grade", assignment, submissions, "--out", out, *words)
    return {row["student"]: row for row in read_sheet(f"{out}/grades.csv")}


@contextlib.contextmanager
def cluster(folder):
    """A scheduler and one worker on this machine. Gives its address, and the worker."""
    dask = {"command": [sys.executable, "-m", "dask"], "stderr": subprocess.DEVNULL, "cwd": folder}
    loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    card = folder / "scheduler.json"
    with running("scheduler", *loopback, "--port", 0, "--scheduler-file", card, **dask):
        address = json.loads(wait_until(lambda: card.exists() and card.read_text()))["address"]
        with running("worker", address, *loopback, "--no-nanny", "--nthreads", 1, **dask) as worker:
            yield address, worker


@contextlib.contextmanager
def listening(tab, listeners):
    """To a browser tab's events, by name."""
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)


def in_shell(script):
    """What a script prints, in which `judge` is the command under test."""
    prelude = f'judge() {{ {shlex.join(COMMAND)} "$@"; }}\n'
    return subprocess.check_output(
        ["bash", "-c", prelude + script], stderr=subprocess.STDOUT, text=True
    )


def without_measurements(text):
    return re.sub(r" *[\d.,]+ (ms|MiB|bytes)", "", text)
