"""`judge stress` with the files that a contestant has at hand."""

import signal
from pathlib import Path

from support import (
    PROBLEMS,
    adder,
    c,
    judge,
    judged,
    refusal,
    running,
    wait_until,
    workspace,
    write,
)

UNSEEDED = """struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now);
printf("%ld %ld\\n%2000s\\n", now.tv_nsec / 1000 % 7, now.tv_nsec, "end");"""


def test_tools_beside_the_file_need_no_flag_and_the_bytes_that_failed_are_kept():
    tools = {"brute.c": adder(), "generator.c": c(UNSEEDED)}
    workspace({"main.c": adder("a + b + (a == 3)"), **tools})
    found = judged("stress")
    assert found["input"].startswith("3 ")
    assert found["input"].endswith(" end\n")
    assert int(found["got"]) == int(found["expected"]) + 1
    assert Path(found["saved"]).read_text() == found["input"]
    write(".", {"brute.py": ""})
    assert "could be the brute: brute.c, brute.py" in refusal("stress")


def test_an_overflow_shows_in_a_few_lines_and_another_problems_brute_is_left_alone():
    body = """int n, q, kind, from, to; scanf("%d %d", &n, &q);
        for (int i = 0; i < n; ++i) scanf("%u", a + i);
        while (q--) {
            scanf("%d %d %d", &kind, &from, &to);
            unsigned sum = 0;
            if (kind == 0) a[from] += to;
            else { while (from < to) sum += a[from++]; printf("%d\\n", (int)sum); }
        }"""
    write(".", {"narrow.c": c(body, "unsigned a[500000];"), "brute.py": "raise SystemExit(1)"})
    problem = PROBLEMS / "data-structures" / "point-add-range-sum"
    found = judged("stress", problem, "narrow.c", "--seed", 1, status=1)
    assert found["verdict"] == "WA"
    assert len(found["input"].splitlines()) <= 10


def test_a_generator_alone_finds_a_crash():
    workspace({"main.c": adder("1000 / (a - 9)"), "generator.c": c('printf("%s 0", argv[2]);')})
    found = judged("stress")
    assert (found["verdict"], found["input"], found["expected"]) == ("RE", "9 0", None)
    assert [path.name for path in Path("tests").iterdir()] == ["stress-1.in"]


def test_a_generator_alone_finds_the_slowest_input_and_claims_no_more():
    slow_on_three = adder(first="if (a == 3) while (clock() < CLOCKS_PER_SEC * 0.3)")
    workspace({"main.c": slow_on_three, "generator.c": c('printf("%s 0", argv[2]);')})
    shown = judge("stress", "-n", 4, "--max-size", 5).stdout
    assert "no output was checked" in shown
    assert "AC" not in shown
    assert Path("tests/slowest-1.in").read_text() == "3 0"


def test_ctrl_c_while_shrinking_keeps_the_best_input_so_far():
    marker = Path("stalled").absolute()
    validator = f"""long a = 0, b = 0; if (scanf("%ld %ld", &a, &b) < 2) return 1;
    if (b == 0) {{ fclose(fopen("{marker}", "w")); sleep(50); }}"""
    tools = {"brute.c": adder(), "generator.c": c('puts("77 99");'), "validator.c": c(validator)}
    workspace({"main.c": adder("-1"), **tools})
    with running("stress", "-j", 1) as process:
        wait_until(marker.exists)
        process.send_signal(signal.SIGINT)
        assert "saved as tests/stress-1.in" in process.communicate()[0]
        assert process.returncode == 130
    assert Path("tests/stress-1.in").read_text() == "0 99\n"
    assert Path("tests/stress-1.ans").read_text() == "99\n"
