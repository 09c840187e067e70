"""Runs the command as a user would, and makes the files that tests need."""

import contextlib
import csv
import json
import os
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


def c(body, before=""):
    """A C program: these compile in a twentieth of the time of C++."""
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "unistd"))
    return f"#define _GNU_SOURCE\n{headers}{before}\nint main(int argc, char** argv) {{ {body} }}\n"


def adder(expression="a + b", first=""):
    return c(
        f'long a, b; scanf("%ld %ld", &a, &b); {first}; printf("%ld\\n", (long)({expression}));'
    )


SUMS = {"sample/1.in": "1 2\n", "sample/1.ans": "3\n", "2.in": "40 2\n", "2.ans": "42\n"}


def write(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(folder)


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return Path(path)


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def judge(*words, status=0, cwd=None, env=None):
    done = subprocess.run(
        [*COMMAND, *map(str, words)],
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        timeout=600,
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


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return found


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
