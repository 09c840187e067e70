"""The self-test's own choices, and that its checks can fail."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import bootstrap
from dev import choice, cmake, lint, selftest, suites, tools
from dev.journal import Journal
from dev.tidy import Tidy
from dev.tools import Outcome, Task
from support import ROOT, edit, write

CONTEST_PROGRAM = """\
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\\n'
#define rep(i, n) for (int i = 0; i < n; i++)
#define all(x) x.begin(), x.end()

namespace std {
template <>
struct hash<pair<int, int>> {
    size_t operator()(const pair<int, int>& p) const { return p.first * 1000003 + p.second; }
};
}  // namespace std

signed main() {
    int n, total = 0;
    cin >> n;
    vector<int> a(n);
    rep(i, n) cin >> a[i];
    sort(all(a));
    unordered_set<pair<int, int>> seen;
    while (n-- && a[n] > 0) {
        if ((total += a[n]) >= 7) total -= 7;
        seen.insert({n, total});
    }
    cout << seen.size() << endl;
}
"""
SOUND = "inline bool same(int a, int b) { return a == b; }\n"
FAULTY = "inline bool same(int a, int b) { return a == a && b; }\n"


@pytest.fixture
def open_tidy(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    here = Path.cwd()
    shutil.copy(ROOT / ".clang-tidy", "checks")
    return lambda: Tidy(here, here / "checks", [], here / "memory")


def files(**texts):
    write(".", {f"{name}.cpp": text for name, text in texts.items()})
    return [Path(f"{name}.cpp").absolute() for name in texts]


def test_lint_accepts_ordinary_contest_code(open_tidy):
    problem = write("contest", {"solution.cpp": CONTEST_PROGRAM, "brute.cpp": SOUND}).absolute()
    assert lint.check_problems(open_tidy(), problem) == Outcome(True)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (FAULTY, "misc-redundant-expression"),
        ("int  main(){}\n", "clang-format-violations"),
        ("int main() { return missing; }\n", "undeclared identifier"),
    ],
)
def test_lint_fails_on_a_faulty_program_every_time(open_tidy, text, complaint):
    problem = write("problem", {"solution.cpp": SOUND, "wrong/bad.cpp": text}).absolute()
    for _ in range(2):
        passed, output = lint.check_problems(open_tidy(), problem)
        assert not passed
        assert complaint in output
        assert "bad.cpp" in output


def test_problems_linted_together_keep_their_own_faults(open_tidy):
    texts = {"a": SOUND, "b": FAULTY, "c": SOUND}
    problems = [write(name, {"solution.cpp": text}).absolute() for name, text in texts.items()]
    assert "b/solution.cpp" in lint.check_problems(open_tidy(), *problems).output
    programs = [problem / "solution.cpp" for problem in problems]
    assert open_tidy().unchecked(programs) == programs[1:2]


def test_one_programs_macro_hides_no_fault_of_another(open_tidy):
    hiding = "#define broken(x) true\n"
    programs = files(first=hiding, second="bool same(int a) { return broken(a); }\n", third=SOUND)
    assert "undeclared identifier" in open_tidy().check_programs(programs).output
    assert open_tidy().unchecked(programs) == programs[1:2]


@pytest.mark.parametrize("changed", ["main.cpp", "inner.hpp", "checks"])
def test_a_pass_is_remembered_until_what_it_rests_on_changes(open_tidy, changed):
    write(".", {"outer.hpp": '#include "inner.hpp"\n', "inner.hpp": SOUND, "other.hpp": ""})
    [program] = files(main='#include "outer.hpp"\n')
    assert open_tidy().check_program(program).passed
    write(".", {"other.hpp": FAULTY})
    assert open_tidy().unchecked([program]) == []
    write(".", {changed: Path(changed).read_text() + "\n"})
    assert open_tidy().unchecked([program]) == [program]


def test_joined_files_are_blamed_only_for_their_own_faults(open_tidy):
    clashing = f"namespace tests {{\n{SOUND}}}\n"
    joined = files(first=clashing, second=clashing, third=SOUND, fourth=FAULTY)
    passed, output = open_tidy().check_together(joined)
    assert not passed
    assert "fourth.cpp:1" in output
    assert "redefinition" not in output
    assert open_tidy().unchecked(joined) == joined[3:]


def git(*words):
    identity = "-c", "user.name=Ada Example", "-c", "user.email=ada@example.org"
    alone = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", *identity, *words], env=os.environ | alone, check=True)


def add_problem(name, modified):
    write("problems/topic", {f"{name}/problem.yaml": name})
    os.utime(f"problems/topic/{name}/problem.yaml", (modified, modified))


def newest_first():
    return "".join(path.name for path in choice.newest_first(Path("problems").absolute()))


def test_without_history_the_newest_files_come_first():
    for name, modified in (("a", 2), ("b", 3), ("c", 1)):
        add_problem(name, modified)
    assert newest_first() == "bac"


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_uncommitted_problems_come_first_and_then_the_last_committed():
    git("init", "-q")
    for name, modified in (("a", 9), ("b", 8), ("gone", 7), ("c", 6), ("d", 5)):
        add_problem(name, modified)
        git("add", ".")
        git("commit", "-qm", name)
    shutil.rmtree("problems/topic/gone")
    add_problem("e", 1)
    edit("problems/topic/b/problem.yaml", "b", "changed")
    assert newest_first() == "bedca"


def test_the_default_choice_is_bounded_and_shards_cover_it_once():
    problems = [Path(f"topic/p{number}") for number in range(500)]
    chosen = choice.core_and_recent(problems, ["p1", "p400"])
    assert [path.name for path in chosen] == ["p0", "p2", "p1", "p400"]
    shards = [choice.shard(problems[:: (-1) ** index], index, 3) for index in (1, 2, 3)]
    assert sorted(path for shard in shards for path in shard) == sorted(problems)
    with pytest.raises(SystemExit, match="absent"):
        choice.named(problems, ["absent"])


def test_a_journal_is_dropped_when_a_file_changes():
    sources = [write("sources", {"inner/a": "1"})]
    Journal(Path("journal"), sources).record("lint")
    assert Journal(Path("journal"), sources).passed == {"lint"}
    write("sources", {"inner/a": "22"})
    assert Journal(Path("journal"), sources).passed == set()


def test_a_failed_task_shows_its_output(capsys):
    tasks = [Task("a", lambda: Outcome(True, "noise")), Task("b", lambda: Outcome(False, "why"))]
    assert tools.run_tasks(tasks) == {"a": "passed", "b": "FAILED"}
    printed = capsys.readouterr().out
    assert "why" in printed
    assert "noise" not in printed


@pytest.fixture
def commands(monkeypatch):
    """The self-test on problems a and b. Each tool is noted here, and does what `faults` says."""

    class Commands(list):
        faults = {}  # noqa: RUF012

    ran = Commands()

    def run(*words):
        ran.append(line := " ".join(Path(str(word)).name for word in words))
        if ran.faults.get(line) is KeyboardInterrupt:
            raise KeyboardInterrupt
        return Outcome(line not in ran.faults)

    add_problem("a", 2)
    add_problem("b", 1)
    monkeypatch.setattr(selftest, "ROOT", Path.cwd())
    monkeypatch.setattr(cmake, "BUILD", Path.cwd() / "cache" / "cmake")
    monkeypatch.setattr(tools, "CORES", 1)
    monkeypatch.setattr(tools, "enter_environment", lambda: None)
    monkeypatch.setattr(tools, "capture", run)
    monkeypatch.setattr(lint, "open_tidy", lambda: None)
    monkeypatch.setattr(lint, "check_problems", lambda _, problem: run("lint", problem))
    monkeypatch.setattr(cmake, "build_solution", lambda problem: run("build", problem))
    monkeypatch.setattr(suites, "run_all", lambda: run("pytest").passed)
    return ran


def test_an_interrupted_run_resumes_and_a_finished_one_starts_again(commands):
    words = ["--all", "python", "collection"]
    commands.faults = {"build b": KeyboardInterrupt}
    with pytest.raises(KeyboardInterrupt):
        selftest.main(words)
    commands.faults = {}
    for expected in (["lint b"], ["pytest", "lint a", "lint b"]):
        commands.clear()
        assert selftest.main(words) == 0
        assert [line for line in commands if re.match("pytest|lint", line)] == expected


@pytest.mark.parametrize(
    "fault",
    [
        "lint a",
        "build a",
        "judge test -j 1 a",
        "judge verify --strict -j 1 a",
        "judge bundle -j 1 solution.cpp",
    ],
)
def test_any_failed_check_of_a_problem_fails_the_run(commands, capsys, fault):
    commands.faults = {fault: True}
    assert selftest.main(["--all", "collection"]) == 1
    assert "FAILED a" in capsys.readouterr().out


def test_what_a_budget_leaves_out_is_named(commands, capsys):
    assert selftest.main(["--all", "--budget", "0", "collection"]) == 0
    printed = capsys.readouterr().out
    assert commands == []
    assert "left out for lack of time: a b" in printed
    assert "2 of 2 problems left out; runner/selftest --all" in printed


@pytest.mark.parametrize("words", [["--shard", "0/2"], ["--shard", "3/2"], ["lnit"]])
def test_a_mistyped_command_line_is_refused(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        selftest.main(words)
    assert words[-1] in capsys.readouterr().err


def test_the_lock_file_covers_every_requirement_and_names_no_host():
    text = bootstrap.LOCK.read_text()
    pins = re.findall(r"(?m)^([\w.-]+)==(\S+)", text)
    for group in bootstrap.requirement_groups().values():
        for wanted in map(Requirement, group):
            versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert versions, f"{wanted} is not locked: see CONTRIBUTING.md"
            assert all(version in wanted.specifier for version in versions), wanted
    assert "://" not in text


def test_set_up_builds_the_executor_before_any_package_is_installed(fresh_cache):
    """-S hides the installed packages. The cache has the executor, so it is only looked up."""
    [entry] = (binary.parent for binary in fresh_cache.glob("entries/*/executor"))
    os.utime(entry, (0, 0))
    script = "import bootstrap; bootstrap.beside_executor_build(lambda: None)"
    subprocess.run([sys.executable, "-S", "-c", script], check=True)
    assert entry.stat().st_mtime > 0
