"""The kit for students, and the autograder for Gradescope."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from roundtable.grading.public_unit_tests import public_part
from support import adder, c, judge, refusal, result_of, write

pytestmark = pytest.mark.usefixtures("sums")
# As on Linux 4.14: no call from io_pgetevents on, so no Landlock, and no seccomp listener.
OLD_KERNEL = c(
    """struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JGE, SYS_io_pgetevents, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_seccomp, 1, 0),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38)};
    struct sock_fprog filter = {5, steps};
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 99;
    execv(argv[1], argv + 1);""",
    "".join(
        f"#include <{name}.h>\n"
        for name in ("linux/filter", "linux/seccomp", "sys/prctl", "sys/syscall")
    ),
)
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can become a second user")


def names_in(folder):
    return sorted(str(p.relative_to(folder)) for p in Path(folder).rglob("*") if p.is_file())


def test_a_kit_checks_by_the_assignments_rules_and_holds_only_what_is_public():
    rules = "solution: model.c, starter: sum.c, statement: sum.md, forbid: [abs], compare: numbers"
    write(".", {"hw.yaml": f"problems: [{{problem: sums, {rules}}}]", "sums/README.md": "Notes"})
    write(".", {"model.c": adder(), "sum.c": c(""), "sum.md": "![](a.svg)", "a.svg": "<svg/>"})
    judge("handout", "hw.yaml", "--out", "kit")
    tests = "tests/sample-1.ans", "tests/sample-1.in"
    assert names_in("kit/sums") == ["a.svg", "sum.c", "sum.md", *tests, "workspace.yaml"]
    assert "already exists" in refusal("handout", "hw.yaml", "--out", "kit")
    shutil.rmtree("sums")
    verdicts = []
    for program in (c(""), c('puts("It is 3.0");'), adder("abs(a + b)")):
        write("kit/sums", {"sum.c": program})
        verdicts.append(result_of(cwd="kit")["verdict"])
    assert verdicts == ["WA", "AC", "CE"]


def test_public_cases_with_like_names_all_reach_the_kit():
    write("sums", {"sample_1.in": "5 6\n", "sample_1.ans": "11\n"})
    judge("handout", "sums", "--out", "kit")
    inputs = sorted(path.read_text() for path in Path("kit/sums/tests").glob("*.in"))
    assert inputs == ["1 2\n", "5 6\n"]


def test_a_checker_stays_with_the_teacher():
    write("sums", {"checker.py": "raise SystemExit(42)"})
    assert "its checker stays with you" in judge("handout", "sums", "--out", "kit.zip").stdout
    with zipfile.ZipFile("kit.zip") as kit:
        assert not [name for name in kit.namelist() if "checker" in name]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("solution: model.c, starter: model.c", "would hold the model solution"),
        ("flags: -I/home/teacher/lib", "names a path on this machine"),
    ],
)
def test_a_kit_that_would_go_wrong_is_refused(keys, why):
    write(".", {"hw.yaml": f"problems: [{{problem: sums, {keys}}}]", "model.c": adder()})
    assert why in refusal("handout", "hw.yaml", "--out", "kit")
    assert not Path("kit").exists()


def test_the_public_unit_tests_keep_only_what_they_use():
    text = """#include <gtest/gtest.h>
        #define SECRET_LIMIT 9
        namespace {
        int one() { return 1; }  // the secret test pushes nine
        int secret_twin(int n) { return n * SECRET_LIMIT; }
        const int kSecret[] = {1, 2};
        struct Fixture : testing::Test { int value = one(); };
        TEST_F(Fixture, Shown) { EXPECT_EQ(value, 1) << "}"; }
        TEST(Secret, Hidden) { EXPECT_EQ(secret_twin(kSecret[0]), 9); }
        INSTANTIATE_TEST_SUITE_P(All, Secret, testing::Values(1));
        }
        int main() { return secret_twin(0); }"""
    assert public_part(text, ["Fixture.Shown"]).split("\n\n") == [
        "#include <gtest/gtest.h>",
        "namespace {",
        "int one() { return 1; }",
        "struct Fixture : testing::Test { int value = one(); };",
        'TEST_F(Fixture, Shown) { EXPECT_EQ(value, 1) << "}"; }',
        "}\n",
    ]


@pytest.fixture
def container(fresh_cache):
    """A folder that a second user can pass through, with a cache in it."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        shutil.copytree(fresh_cache.parent, Path(folder, "cache"))
        yield Path(folder)


@needs_root
def test_the_autograder_hides_the_answers_without_landlock(container):
    listed = "[{problem: sums, name: one, weight: 50}, {problem: sums, name: two, weight: 50}]"
    write(".", {"hw.yaml": f"late_penalty: 10% per day\nproblems: {listed}", "old.c": OLD_KERNEL})
    write(
        "sums",
        {"checker.py": "import sys\nsys.exit(42 + (input() != open(sys.argv[2]).read().strip()))"},
    )
    judge("handout", "hw.yaml", "--for", "gradescope", "--out", "made")
    shutil.unpack_archive("made/autograder.zip", container / "source")
    shutil.rmtree("sums")
    answer = max(container.glob("source/assignment/*/2.ans"))
    peeks = c(f'execl("/bin/cat", "cat", "{answer}", NULL);')
    deadline = {"due_date": "2026-03-01T12:00:00.000000-08:00"}
    metadata = {"created_at": "2026-03-03T21:00:00Z", "assignment": deadline}
    metadata["users"] = [{"assignment": {"due_date": "2026-03-02T12:00:00.000000-08:00"}}]
    write(container, {"submission/one.c": adder(), "submission/two.c": peeks})
    write(container, {"submission_metadata.json": json.dumps(metadata)})
    subprocess.run(["gcc", "old.c", "-o", "old"], check=True)
    home = write(container / "opt", {"bin/python": f'#!/bin/sh\nexec {sys.executable} "$@"'})
    (home / "bin/python").chmod(0o755)
    shutil.move(container / "source/judge", home)
    places = {"AUTOGRADER": container, "ROUNDTABLE_CACHE": container / "cache"}
    subprocess.run(
        ["./old", "/bin/bash", container / "source/run_autograder"],
        env=os.environ | places | {"ROUNDTABLE_HOME": home},
        check=True,
    )
    results = json.loads((container / "results/results.json").read_text())
    assert (results["score"], results["output"].split("\n")[1]) == (40, "Late by 2 days.")
    assert "Permission denied" in results["tests"][-1]["output"]


@needs_root
def test_a_second_user_who_could_read_the_answers_is_refused(container):
    shutil.copytree("sums", container / "sums")
    write("class", {"ada.c": adder()})
    words = "grade", container / "sums", "class", "--out", "out", "--second-user"
    message = refusal(*words, env={"ROUNDTABLE_CACHE": str(container / "cache")})
    assert f"{container / 'sums'}: other users can read it" in message
