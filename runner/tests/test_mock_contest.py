"""Six problems of six kinds, from the browser to bundles, with no file edited but the solutions."""

import json
import shlex
import subprocess
from pathlib import Path

from roundtable.building.languages import Languages
from roundtable.practice.companion import import_problem
from support import c, judge, judged, write
from terminal import terminal

FILES = {"input": {"type": "file", "fileName": "twice.in"}}
FILES["output"] = {"type": "file", "fileName": "twice.out"}
REDIRECT = 'freopen("twice.in", "r", stdin); freopen("twice.out", "w", stdout);'
READ = 'int n = 0; scanf("%d", &n);'
# The title, the answer to the sample 6, the solution, and what else the extension sends.
PROBLEMS = {
    "A": ("Even or Not", "YES", c(READ + 'puts(n % 2 ? "no" : "yes");'), {}),
    "B": ("A Ninth", "0.666666666667", c(READ + 'printf("%.7f", n / 9.0);'), {}),
    "C": ("Any Split", "3 3", c(READ + 'printf("1 %d", n - 1);'), {}),
    "D": (
        "Guess",
        "! 6",
        c('puts("?"); fflush(stdout);' + READ + 'printf("! %d\\n", n);'),
        {"interactive": True},
    ),
    "E": ("Twice (Hard Version)", "12", c(REDIRECT + READ + 'printf("%d", 2 * n);'), FILES),
    "F": ("Next", "7", "#include <atcoder/next>\n" + c(READ + 'printf("%d", next(n));'), {}),
}


def send(name, **fields):
    message = {
        "name": name,
        "group": "Made-up Judge - Round 7 (Div. 2)",
        "url": f"https://codeforces.com/contest/0/problem/{name[0]}",
        "timeLimit": 9000,
        "tests": [],
        "batch": {"size": 6},
    }
    return import_problem(json.dumps(message | fields).encode(), Path(), Languages().named("c"), "")


def typed(command, status=0):
    with terminal(*shlex.split(command)[1:]) as screen:
        assert screen.finish() == status, screen.screen
    return screen.screen


def test_a_contest_goes_from_import_to_six_bundles(monkeypatch):
    library = write("lib", {"atcoder/next": "static int next(int n) { return n + 1; }\n"})
    monkeypatch.setenv("CPATH", str(library.absolute()))
    for letter, (title, answer, solution, more) in PROBLEMS.items():
        made = send(f"{letter}. {title}", tests=[{"input": "6\n", "output": answer}], **more)
        assert made.folder == Path("Round-7", letter)
        write(made.folder, {"main.c": solution})
    monkeypatch.chdir("Round-7")
    verdicts = [result["verdict"] for result in judged("test", "--no-diagnose")["results"]]
    assert verdicts == ["WA", "WA", "WA", "JE", "AC", "AC"]

    for letter in "AB":
        typed(typed(f"judge test {letter}", status=1).splitlines()[-1])
    assert "1 5" in typed("judge test C --any-answer --remember")
    with terminal("run", "D/main.c") as screen:
        screen.expect("?\n")
        screen.type("6\n")
        screen.expect("! 6")
        assert screen.finish() == 0

    for letter in PROBLEMS:
        bundle = judge("bundle", letter)
        assert ("samples were not run" in bundle.stderr) == (letter in "CD")
        elsewhere = ["env", "-u", "CPATH", "gcc", "-xc", "-", "-o", "/dev/null"]
        subprocess.run(elsewhere, input=bundle.stdout, text=True, check=True)


def test_importing_again_updates_the_limits_and_keeps_the_rest():
    settings = send("A. Sum", memoryLimit=64).folder / "workspace.yaml"
    settings.write_text(settings.read_text() + "compare: exact  # mine\n")
    assert send("A. Sum", timeLimit=2500).remark == "its limits were updated"
    assert settings.read_text().endswith("  time: 2.5\n  memory: 64\ncompare: exact  # mine\n")


def test_a_workspace_under_a_long_name_is_still_found():
    made = send("A. Sum").folder
    made.parent.rename("Made-up-Judge-Round-7-Div-2")
    old = Path("Made-up-Judge-Round-7-Div-2/A").rename("Made-up-Judge-Round-7-Div-2/A-Sum")
    assert send("A. Sum").folder == old


def test_a_problem_of_the_collection_gets_its_full_tests():
    for _ in range(2):
        made = send("Primes", url="https://judge.example/problems/PRIMES/", batch={"size": 1})
        assert made.folder == Path("Primes")
    assert judged("show", "Primes")["problem"] == "prime-queries"
