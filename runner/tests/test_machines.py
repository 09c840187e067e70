"""Machines unlike this one, imitated by wrappers on the PATH or around the command."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import COMMAND, adder, c, grade, judged, result_of, running, write

pytestmark = pytest.mark.privileges
HOLDS_THE_LISTENER = c(
    """struct sock_filter allow = BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    struct sock_fprog filter = {1, &allow};
    int listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 8, &filter);
    if (dup(listener) < 0) return 99;
    execv(argv[1], argv + 1);""",
    "".join(
        f"#include <{name}.h>\n"
        for name in ("linux/filter", "linux/seccomp", "sys/prctl", "sys/syscall")
    ),
)


@pytest.fixture
def other_gcc(monkeypatch):
    """Puts a gcc first on the PATH that runs some shell, and then the real one."""

    def install(shell):
        script = f'#!/bin/sh\n{shell}\nexec {os.path.realpath(shutil.which("gcc"))} "$@"\n'
        folder = write("other/bin", {"gcc": script}).absolute()
        (folder / "gcc").chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    return install


@pytest.fixture
def only_c():
    """Spares `doctor` the other languages."""
    absent = ("cpp", "clang", "java", "rust", "go", "pypy", "kotlin", "csharp", "javascript")
    table = "".join(f"  {key}: {{compile: [absent-tool]}}\n" for key in absent)
    write(os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": f"languages:\n{table}"})


def doctor_on(name):
    return next(check for check in judged("doctor", status=0)["checks"] if check["name"] == name)


def test_a_link_to_gcc_from_another_folder_works_in_isolation(sums, monkeypatch):
    Path("links").mkdir()
    os.symlink(os.path.realpath(shutil.which("gcc")), "links/gcc")
    monkeypatch.setenv("PATH", os.path.abspath("links"), prepend=os.pathsep)
    write("class", {"ada.c": adder(first=f"/* {os.urandom(8).hex()} */")})
    assert grade()["ada"]["score"] == "100"


@pytest.mark.parametrize("no_namespaces", ["", "1"])
def test_gnu_ld_links_for_a_compiler_that_cannot_use_gold(
    sums, other_gcc, monkeypatch, no_namespaces
):
    monkeypatch.setenv("ROUNDTABLE_NO_NAMESPACES", no_namespaces)
    other_gcc('case "$*" in *-fuse-ld=gold*) echo "unknown option" >&2; exit 1;; esac')
    write("class", {"ada.c": adder()})
    assert grade()["ada"]["score"] == "100"
    assert result_of(sums, "class/ada.c")["verdict"] == "AC"


def test_gold_links_for_a_compiler_that_can_use_it(sums, other_gcc):
    if not shutil.which("ld.gold"):
        pytest.skip("gold is not installed")
    other_gcc(f'echo "$*" >> {shlex.quote(str(Path("calls").absolute()))}')
    write(".", {"ada.c": adder()})
    assert result_of(sums, "ada.c")["verdict"] == "AC"
    assert any(
        "ada.c" in call and "=gold" in call for call in Path("calls").read_text().split("\n")
    )


def test_gold_is_tried_once_for_a_class(sums, other_gcc):
    if not shutil.which("ld.gold"):
        pytest.skip("gold is not installed")
    calls = shlex.quote(str(Path("trials").absolute()))
    other_gcc(f'case "$*" in *empty.c*) echo trial >> {calls};; esac')
    write("class", {f"{name}.c": adder(f"a + b /* {name} */") for name in ("ada", "ben", "cy")})
    assert [row["score"] for row in grade().values()] == ["100"] * 3
    assert Path("trials").read_text() == "trial\n"


def test_a_python_without_memfd_create_judges(sums):
    write(".", {"ada.c": adder()})
    start = """import os, runpy
vars(os).pop("memfd_create", None)
runpy.run_module("roundtable", run_name="__main__")"""
    with running("test", sums, "ada.c", command=[sys.executable, "-c", start]) as process:
        said = process.communicate()
    assert process.returncode == 0, said


def test_a_taken_seccomp_listener_is_named_with_its_cure(sums):
    write(".", {"holder.c": HOLDS_THE_LISTENER, "class/ada.c": adder()})
    subprocess.run(["gcc", "holder.c", "-o", "holder"], check=True)
    with running("grade", sums, "class", "--out", "out", command=["./holder", *COMMAND]) as process:
        said = process.communicate()[1]
    assert process.returncode == 2
    assert all(part in said for part in ("seccomp listener", "networkingMode=nat", "--no-sandbox"))


def test_doctor_tries_a_build_afresh_and_names_a_broken_compiler(other_gcc, only_c):
    other_gcc('if [ -e "${0%/*}/../broken" ]; then echo "no cc1" >&2; exit 1; fi')
    assert doctor_on("c")["ok"]
    Path("other/broken").touch()
    check = doctor_on("c")
    assert not check["ok"]
    assert all(part in check["detail"] for part in ("no cc1", "repair", "other/bin/gcc"))


def test_doctor_names_a_compiler_that_only_isolation_stops(other_gcc, only_c):
    needed = write("elsewhere", {"settings": ""}).absolute() / "settings"
    other_gcc(f"cat {shlex.quote(str(needed))} || exit 1")
    check = doctor_on("c")
    assert not check["ok"]
    assert all(part in check["detail"] for part in ("elsewhere/settings", "`readable`"))
