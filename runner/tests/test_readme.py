"""The README's examples, run as they stand."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from support import COMMAND, ROOT

README = (ROOT / "README.md").read_text()
PRELUDE = f'judge() {{ {shlex.join(COMMAND)} "$@"; }}\n'


def blocks(kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", README)


def run(script):
    return subprocess.check_output(
        ["bash", "-c", PRELUDE + script], stderr=subprocess.STDOUT, text=True
    )


def without_measurements(text):
    return re.sub(r"[\d.]+ (ms|MiB)", "", text)


def test_the_walk_through_prints_what_it_shows():
    [transcript], [program] = blocks("console"), blocks("cpp")
    first, *rest = re.findall(r"(?m)^\$ (.*)", transcript)
    printed = run("\n".join([first, f"printf %s {shlex.quote(program)} > main.cpp", *rest]))
    assert without_measurements(printed) == without_measurements(
        re.sub(r"(?m)^\$ .*\n", "", transcript)
    )


def test_the_other_examples_run():
    """The first block is the self-test, of which this is a part."""
    os.symlink(ROOT / "testdata", "testdata")
    run("set -e\n" + "".join(blocks("sh")[1:]))
    assert "josephus_order" in Path("submit.cpp").read_text()
    assert Path("marks/report.html").exists()


@pytest.fixture(autouse=True)
def shipped_problems(real_collection):
    """These tests name problems of the real collection."""
