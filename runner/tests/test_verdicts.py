"""What the executor makes of programs that behave and misbehave."""

import signal
from pathlib import Path

import pytest

from support import (
    COMMAND,
    PATIENCE,
    ZOO,
    adder,
    c,
    is_alive,
    judge,
    result_of,
    running,
    wait_until,
    write,
)


def zoo_case(name, *flags):
    # Even the longer limit ends before the sleep of a child that is left behind.
    limit = 0.5 if name.startswith("tle") else 10
    [case] = result_of(ZOO / "tests", ZOO / f"{name}.cpp", "--time-limit", limit, *flags)["cases"]
    return case


@pytest.mark.parametrize("name", [path.stem for path in sorted(ZOO.glob("*.cpp"))])
@pytest.mark.verdicts
def test_each_animal_gets_the_verdict_in_its_name(name):
    assert zoo_case(name)["verdict"] == name.split("-")[0].upper()


@pytest.mark.verdicts
def test_stderr_is_shown_beside_a_right_answer():
    assert "debug: adding" in judge("test", ZOO / "tests", ZOO / "ac-stderr.cpp").stdout


@pytest.mark.verdicts
def test_a_runtime_error_names_the_status_or_signal():
    assert zoo_case("re-exit-status")["message"] == "exit status 3"
    assert "SIGSEGV" in zoo_case("re-signal")["message"]


@pytest.mark.verdicts
def test_binary_output_is_shown_escaped():
    shown = judge("test", ZOO / "tests", ZOO / "wa-escapes.cpp", "--no-diagnose", status=1).stdout
    assert r"\xff\xfe\x1b[2J" in shown
    assert "\x1b" not in shown
    assert r"\xff\xfe\x1b[2J" in zoo_case("wa-escapes")["message"]


def test_memory_is_measured_truly():
    """Not for a sanitized executor, whose own size every peak starts from."""
    assert zoo_case("ac-plain")["memory_kib"] < 5 << 10
    assert 19 << 10 < zoo_case("ac-large-local-array")["memory_kib"] < 25 << 10


@pytest.mark.verdicts
def test_a_program_over_its_memory_limit_is_stopped_while_it_runs(sums):
    body = """volatile char* memory = malloc(80 << 20);
        for (int at = 0; at < 80 << 20; at += 4096) memory[at] = 1;
        sleep(60); fputs("not stopped", stderr);"""
    write(".", {"a.c": c(body)})
    flags = "--samples", "--memory-limit", 64, "--time-limit", PATIENCE
    [case] = result_of(sums, "a.c", *flags)["cases"]
    assert (case["verdict"], case.get("stderr", "")) == ("MLE", "")
    assert 64 << 10 < case["memory_kib"] < 128 << 10


@pytest.mark.verdicts
def test_cpu_time_is_not_wall_time():
    asleep, busy = zoo_case("tle-sleep"), zoo_case("tle-spin")
    assert asleep["cpu_ms"] < 500 < asleep["wall_ms"]
    assert busy["cpu_ms"] > 500
    assert "CPU time" in busy["message"]


@pytest.mark.verdicts
def test_a_child_is_gone_when_the_case_ends():
    assert not is_alive(int(zoo_case("ac-leaves-a-child")["stderr"]))


@pytest.mark.verdicts
def test_endless_output_leaves_the_other_cases_to_run(sums):
    write(".", {"a.c": adder(first='for (long i = 0; a == 40 && i < 1e8; ++i) puts("flood")')})
    cases = result_of(sums, "a.c", "-j", 1, "--output-limit", 1, "--time-limit", PATIENCE)["cases"]
    assert [case["verdict"] for case in cases] == ["OLE", "AC"]


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("for (int c; (c = getchar()) != EOF;) putchar(c);", "123456789\n" * 10**5),
        ('puts("1");', "1"),
    ],
    ids=["echo", "deaf"],
)
@pytest.mark.verdicts
def test_a_megabyte_of_input_never_blocks(body, answer):
    write(".", {"t/1.in": "123456789\n" * 10**5, "t/1.ans": answer, "a.c": c(body)})
    assert result_of("t", "a.c")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("printed", "flags", "verdict"),
    [
        ("nan Yes", ["--tolerance", "1e-3"], "WA"),
        ("1.5001 Yes", ["--tolerance", "1e-3"], "AC"),
        ("1.5001 Yes", [], "WA"),
        ("1.5 YES", [], "WA"),
        ("1.5 YES", ["--compare", "ignore-case"], "AC"),
        ("1.5  Yes", ["--compare", "exact"], "WA"),
        ("1.5 Yes", ["--compare", "exact"], "AC"),
    ],
)
@pytest.mark.verdicts
def test_ways_to_compare(printed, flags, verdict):
    write(".", {"t/1.in": "", "t/1.ans": "1.5 Yes\n", "a.c": c(f'puts("{printed}");')})
    assert result_of("t", "a.c", *flags)["verdict"] == verdict


@pytest.mark.verdicts
def test_a_sanitizer_build_runs_under_a_memory_limit():
    assert zoo_case("ac-plain", "--debug", "--memory-limit", 32)["verdict"] == "AC"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.verdicts
def test_nothing_outlives_an_interrupted_run(sums, ending):
    marker = Path("pid").absolute()
    body = 'if (fork() == 0) { setsid(); FILE* f = fopen(getenv("MARKER"), "w"); '
    body += f'fprintf(f, "%d", getpid()); fclose(f); }} sleep({2 * PATIENCE});'
    write(".", {"a.c": c(body)})
    command = ["env", f"MARKER={marker}", *COMMAND]
    flags = "--samples", "--time-limit", 2 * PATIENCE
    with running("test", sums, "a.c", *flags, command=command) as process:
        child = int(wait_until(lambda: marker.exists() and marker.read_text()))
        process.send_signal(ending)
        assert "Traceback" not in process.communicate()[1]
        assert process.returncode == (-ending if ending == signal.SIGKILL else 130)
    assert wait_until(lambda: not is_alive(child))
