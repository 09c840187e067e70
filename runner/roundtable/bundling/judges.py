"""How each online judge compiles C++, and where it takes submissions."""

import re
from typing import NamedTuple

from roundtable.support.errors import JudgeError, suggest_or_list


class OnlineJudge(NamedTuple):
    name: str
    host: str
    flags: tuple[str, ...] = ("-std=c++17",)  # where the real ones are not known, a modest guess
    source_bytes: int | None = None
    wants_function: bool = False
    submit: tuple[str, str] = ("", "")  # rewrites the problem's URL
    installed: tuple[str, ...] = ()  # folders of headers that need no pasting

    def submit_url(self, problem_url: str) -> str:
        if not problem_url or self.host not in problem_url:
            return f"https://{self.host}/"
        return re.sub(*self.submit, problem_url) if self.submit[0] else problem_url


JUDGES = {
    "atcoder": OnlineJudge(
        "AtCoder",
        "atcoder.jp",
        ("-std=gnu++23", "-march=native", "-DATCODER"),
        512 << 10,
        submit=(r"/tasks/(\w+).*", r"/submit?taskScreenName=\1"),
        installed=("atcoder",),
    ),
    "boj": OnlineJudge(
        "BOJ", "acmicpc.net", ("-std=gnu++17", "-static", "-DBOJ"), submit=("/problem/", "/submit/")
    ),
    "codechef": OnlineJudge("CodeChef", "codechef.com", source_bytes=50_000),
    "codeforces": OnlineJudge(
        "Codeforces",
        "codeforces.com",
        ("-std=c++23", "-static"),
        64 << 10,
        submit=(r"/problem/.*", "/submit"),
    ),
    "cses": OnlineJudge(
        "CSES", "cses.fi", ("-std=c++17", "-UONLINE_JUDGE"), 128_000, submit=("/task/", "/submit/")
    ),
    "kattis": OnlineJudge(
        "Kattis",
        "open.kattis.com",
        ("-std=gnu++23", "-static", "-UONLINE_JUDGE"),
        128 << 10,
        submit=(r"(/problems/\w+).*", r"\1/submit"),
    ),
    "leetcode": OnlineJudge("LeetCode", "leetcode.com", wants_function=True),
    "library-checker": OnlineJudge(
        "Library Checker",
        "judge.yosupo.jp",
        ("-std=c++23", "-march=native", "-DEVAL"),
        1 << 20,
        installed=("atcoder",),
    ),
    "poj": OnlineJudge("POJ", "poj.org", ("-std=c++98",)),
    "programmers": OnlineJudge("Programmers", "programmers.co.kr", wants_function=True),
    "spoj": OnlineJudge("SPOJ", "spoj.com", submit=("/problems/", "/submit/")),
    "usaco": OnlineJudge("USACO", "usaco.org"),
    "uva": OnlineJudge("UVa", "onlinejudge.org", ("-std=c++11",)),
    "roundtable": OnlineJudge("Roundtable", ""),
}
_ALIASES = {"baekjoon": "boj", "yosupo": "library-checker", "codeforces-gym": "codeforces"}


def _key(name: str) -> str:
    key = name.lower().replace(" ", "-")
    return _ALIASES.get(key, key)


def named(name: str) -> OnlineJudge:
    if _key(name) not in JUDGES:
        raise JudgeError(f"unknown judge {name}{suggest_or_list(name, JUDGES)}")
    return JUDGES[_key(name)]


def of_problem(judge: str, url: str) -> OnlineJudge:
    by_host = (known for known in JUDGES.values() if known.host and known.host in url)
    return JUDGES.get(_key(judge)) or next(by_host, JUDGES["roundtable"])
