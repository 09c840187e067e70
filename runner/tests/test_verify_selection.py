"""Which problems `judge verify` checks: not those that have passed, and only those asked for."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from roundtable.authoring.dependencies import fingerprint, headers_used
from roundtable.judging.engine import Engine
from roundtable.loaders import targets
from support import ROOT, edit, judge, judged, refusal, write


def new_problem(folder):
    return Path(shutil.copytree(ROOT / "testdata/new-problem", folder)).absolute()


def fingerprint_of(folder, **limits):
    with Engine() as engine:
        return fingerprint(engine, targets.load(folder, engine.cache.scratch).with_limits(**limits))


def test_a_pass_is_remembered_and_a_failure_is_not():
    problem = new_problem("sum")
    write(problem, {"notes.txt": os.urandom(8).hex()})  # unknown to the shared cache

    def verified(*words):
        [result] = judged("verify", problem, *words)["results"]
        return result

    first, second = verified(), verified("--strict")
    assert (first["passed"], first["remembered"]) == (True, False)
    assert second == first | {"remembered": True}
    assert not verified("--force")["remembered"]
    assert "unchanged since it passed" in judge("verify", problem).stdout
    edit(problem / "data/secret/one.ans", "1", "2")
    assert [(run["passed"], run["remembered"]) for run in (verified(), verified())] == [
        (False, False)
    ] * 2


def test_the_fingerprint_covers_files_headers_limits_and_compilers():
    problem = new_problem("sum")
    write(".", {"shared.hpp": "// one\n", "elsewhere/a.in": "1\n"})
    edit(problem / "brute.cpp", "int main", '#include "../shared.hpp"\nint main')
    (problem / "linked").symlink_to("../elsewhere")
    (problem / "loop").symlink_to(".")
    languages = "version: 1\nlanguages: {cpp: {compile: 'g++ -O1 {sources} -o {binary}'}}"
    seen = [fingerprint_of(problem), fingerprint_of(problem, time=7)]
    for folder, files in (
        (problem, {"editorial.md": "other"}),
        (problem, {"wrong/new.py": "pass"}),
        (".", {"shared.hpp": "// two\n"}),
        (".", {"elsewhere/a.in": "2\n"}),
        (os.environ["XDG_CONFIG_HOME"], {"roundtable/languages.yaml": languages}),
    ):
        write(folder, files)
        seen.append(fingerprint_of(problem))
    assert len(set(seen)) == len(seen)
    assert fingerprint_of(problem) == seen[-1]
    edit(problem / "brute.cpp", '"../shared.hpp"', "SOME_HEADER")
    assert fingerprint_of(problem) is None


def test_a_problem_depends_on_the_toolkit_and_on_the_templates_that_it_pastes():
    problem = new_problem("sum")
    pasted = "// BEGIN TEMPLATE sieve.hpp\n// old\n// END TEMPLATE\nint main"
    edit(problem / "solution.cpp", "int main", pasted)
    with Engine() as engine:
        used = {path.name for path in headers_used(engine, problem)}
    assert {"sieve.hpp", "toolkit.hpp", "random.hpp"} <= used
    assert "fenwick.hpp" not in used


def chosen(*words):
    return judge("verify", "set", "--list", *words).stdout.split()


@pytest.fixture
def five():
    names = ["a", "b", "c", "d", "e"]
    for name in names:
        new_problem(f"set/{name}")
    return names


def test_shards_cover_each_problem_once(five):
    assert [chosen("--shard", f"{part}/2") for part in (1, 2)] == [["a", "c", "e"], ["b", "d"]]
    assert "0 of 0 problems" in judge("verify", "set", "--shard", "9/9").stdout
    for wrong in ("0/2", "3/2", "2"):
        assert "not a part such as" in refusal("verify", "set", "--shard", wrong)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_since_picks_committed_edited_and_new_problems_and_users_of_a_changed_header(five):
    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run(["git", *identity, "-c", "commit.gpgsign=false", *words], check=True)

    write(".", {"set/shared.hpp": "// one\n"})
    edit("set/d/brute.cpp", "int main", '#include "../shared.hpp"\nint main')
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "first")
    assert chosen("--since", "HEAD") == []
    write("set", {"a/editorial.md": "other"})
    git("commit", "-qam", "second")
    Path("set/b/wrong/int-total.cpp").unlink()
    write("set", {"shared.hpp": "// two\n"})
    new_problem("set/한글")
    assert chosen("--since", "HEAD~1") == ["a", "b", "d", "한글"]
    assert chosen("--since", "HEAD", "--shard", "2/2") == ["d"]
    assert "no-such-commit" in refusal("verify", "set", "--since", "no-such-commit")
    refusal("verify", "set", "--since=--output=victim")
    assert not Path("victim").exists()
