"""The .prob files of the cph extension."""

import hashlib
import json
from pathlib import Path

from support import adder, judged, refusal, result_of, spin, write

TESTS = [("1 2\r\n", "3"), ("40 2", "42\n"), ("5 5", ""), ("", "")]


def prob(source="a.c", ending="0123abc", tests=TESTS, **more):
    stated = {
        "name": "A. 두 수",
        "url": "https://codeforces.com/contest/0/problem/A",
        "interactive": False,
        "memoryLimit": 256,
        "timeLimit": 9000,
        "srcPath": f"C:\\elsewhere\\{source}",
        "tests": [
            {"id": 1700000000000, "input": given, "output": wanted} for given, wanted in tests
        ],
    }
    name = f".cph/.{source}_{ending}.prob"
    return write(".", {name: json.dumps(stated | more, ensure_ascii=False)}) / name


def test_a_source_is_judged_and_bundled_by_its_own_file():
    write(".", {"a.c": adder()})
    prob()
    prob("a.c_old.c", tests=[("1 1", "3")])
    result = result_of("a.c")
    assert (result["problem"], result["verdict"], len(result["cases"])) == ("A. 두 수", "AC", 2)
    assert [run["output"] for run in result["unanswered"]] == ["10\n"]
    made = judged("bundle", "a.c")
    assert (made["judge"], made["samples"]) == ("Codeforces", 2)


def test_its_time_limit_holds_and_the_file_can_be_named():
    write(".", {"slow.c": adder(first=spin(1))})
    assert result_of(prob(timeLimit=100, tests=TESTS[:1]), "slow.c")["verdict"] == "TLE"


def test_of_several_files_only_that_for_the_present_path_is_taken():
    write(".", {"a.c": adder()})
    prob(ending="aaa", tests=[("1 1", "3")])
    prob(ending="bbb", tests=[("1 1", "3")])
    assert "are both for a.c" in refusal("test", "a.c")
    prob(ending=hashlib.md5(bytes(Path("a.c").absolute())).hexdigest())
    assert result_of("a.c")["verdict"] == "AC"


def test_what_cannot_be_honoured_is_refused():
    write(".", {"a.c": adder()})
    path = prob(customCheckerPath="check.py")
    assert "--checker" in refusal("test", "a.c")
    path.write_text('{"name": "A", "tests": [')
    assert f"{path.name} is not usable JSON" in refusal("test", "a.c")
