"""Load never changes a mark. It is simulated here: no test can rely on a busy machine."""

import os
import threading
from pathlib import Path

import pytest

from roundtable.building.builder import Builder
from roundtable.building.program import CompileTimedOut
from roundtable.cli import main
from roundtable.execution.executor import Executor
from roundtable.execution.patience import PATIENCE as MORE_PATIENCE
from roundtable.grading.marking.grader import settle
from roundtable.judging import time_limit
from roundtable.judging.engine import Engine
from roundtable.judging.judge import judge
from roundtable.judging.programs import build_solution, read_solution
from roundtable.judging.running import RunOptions, run_cases
from roundtable.loaders import targets
from roundtable.model.results import CaseResult
from roundtable.model.verdict import Verdict
from support import SUMS, adder, c, grade, judged, read_sheet, write

pytestmark = pytest.mark.usefixtures("sums")
STARVED = {"verdict": Verdict.TLE, "wall_timeout": True, "starved": True}
ASLEEP = {"verdict": Verdict.TLE, "wall_timeout": True}
SLOW_CHECKER = {"verdict": Verdict.JE, "message": "the checker failed: still waiting"}


@pytest.fixture
def disturb(monkeypatch):
    """Changes the first results on one input. Gives the batches in which that input ran."""

    def start(times, change, case="2.in"):
        run, batches, lock = Executor.run, [], threading.Lock()

        def disturbed(self, batch, jobs):
            jobs = list(jobs)
            for position, result in run(self, batch, jobs):
                chosen = jobs[position].input and jobs[position].input.name == case
                with lock:
                    batches.extend([batch] if chosen else [])
                    hit = chosen and len(batches) <= times
                yield position, result._replace(**change) if hit else result
                if hit and batch.stop_at_failure:
                    return

        monkeypatch.setattr(Executor, "run", disturbed)
        return batches

    return start


def ada(program=None):
    """Her row, from a run inside this process."""
    write("class", {"ada.c": program or adder()})
    assert main(["grade", "sums", "class", "--out", "out", "--time-limit", "60"]) == 0
    return read_sheet("out/grades.csv")[0]


def judge_sums(**options):
    with Engine() as engine:
        problem = targets.load(Path("sums"), engine.cache.scratch).with_limits(60)
        source = read_solution(engine, problem, write(".", {"a.c": adder()}) / "a.c")
        return judge(engine, problem, source, options=RunOptions(**options))


@pytest.mark.parametrize(
    "change",
    [STARVED, ASLEEP, SLOW_CHECKER, {"verdict": Verdict.WA, "cpu_ms": 61_000}],
    ids=["starved", "asleep", "checker", "borderline"],
)
def test_a_disturbed_case_is_run_again_with_more_patience_if_it_was_held_up(disturb, change):
    batches = disturb(1, change)
    assert ada()["score"] == "100"
    first, second = (batch.solution for batch in batches)
    assert (first.cpu_ms, second.cpu_ms) == (120_000, 60_000)
    assert (second.wall_ms > first.wall_ms) == (change is STARVED or change is SLOW_CHECKER)


def test_a_case_that_starves_twice_is_flagged_and_never_final(disturb):
    batches = disturb(2, STARVED)
    row = ada()
    assert (row["score"], row["status"]) == ("", "flagged")
    assert "50/100 if 1 doubtful case failed" in row["notes"]
    assert "too busy" in row["notes"]
    assert (ada()["score"], len(batches)) == ("100", 3)


def test_a_checker_gets_more_patience_too(disturb):
    write("sums", {"checker.c": c("return 42;")})
    batches = disturb(1, SLOW_CHECKER)
    assert ada()["score"] == "100"
    assert batches[1].checker.wall_ms >= batches[0].checker.wall_ms * MORE_PATIENCE / 2


def test_too_much_cpu_time_counts_at_once():
    stored = settle(CaseResult("1", Verdict.TLE, cpu_ms=2001), 1, alone=False)
    assert (stored.settled, stored.result.verdict) == (True, Verdict.TLE)


def test_a_program_that_sleeps_earns_its_zero():
    write(".", {"one/1.in": "1\n", "one/1.ans": "1\n", "class/ada.c": c("sleep(200);")})
    found = judged("grade", "one", "class", "--out", "out", "--time-limit", 0.1)
    [student] = found["students"]
    assert (student["score"], student["problems"][0]["verdict"]) == (0, "TLE")
    assert found["judged"]["rerun_alone"] == 1


def test_threads_that_wait_for_one_another_are_not_asleep():
    work = "import time\ndef main():\n    while time.process_time() < 0.2: pass\n    print(3)\n"
    write("class", {"ada.py": work + "import threading\nthreading.Thread(target=main).start()\n"})
    assert grade("--time-limit", 5)["ada"]["score"] == "50"


@pytest.mark.parametrize(("verdict", "score"), [(Verdict.RE, ""), (Verdict.AC, "100")])
def test_a_refusal_by_isolation_flags_only_a_failed_case(disturb, verdict, score):
    disturb(9, {"verdict": verdict, "refused": "a socket"})
    row = ada()
    note = "50/100 if 1 doubtful case failed; RE on 2, where isolation refused a socket"
    assert (row["score"], row["notes"]) == (score, "" if score else note)


@pytest.fixture
def slow_compiles(monkeypatch):
    """So many builds of the adder run out of wall time."""

    def start(times):
        build, left = Builder.build, iter(range(times))

        def slowed(self, source, *settings):
            if b"scanf" in source.files[source.main] and next(left, None) is not None:
                raise CompileTimedOut("the compiler got no core")
            return build(self, source, *settings)

        monkeypatch.setattr(Builder, "build", slowed)

    return start


def test_a_slowed_compile_is_tried_again_and_then_flagged(slow_compiles):
    slow_compiles(3)
    row = ada()
    assert (row["status"], row["notes"]) == ("flagged", "judge error: the compiler got no core")
    assert ada()["score"] == "100"


def test_judging_one_program_tries_a_slowed_compile_again(slow_compiles):
    slow_compiles(1)
    assert judge_sums().verdict == Verdict.AC


@pytest.mark.parametrize(
    ("times", "change", "verdict"),
    [(1, STARVED, Verdict.AC), (2, STARVED, Verdict.JE), (1, ASLEEP, Verdict.TLE)],
)
def test_judging_one_program_never_calls_starvation_a_tle(disturb, times, change, verdict):
    disturb(times, change)
    assert judge_sums().verdict == verdict


def test_a_stop_at_a_starved_case_skips_no_other(disturb):
    disturb(1, STARVED, "1.in")
    result = judge_sums(stop_at_failure=True, jobs=1)
    assert [case.verdict for case in result.cases] == [Verdict.AC] * 2


@pytest.mark.parametrize(("times", "status"), [(1, 0), (2, 2)])
def test_stress_never_takes_starvation_for_a_counterexample(monkeypatch, capsys, times, status):
    run, starved = Executor.run, []

    def disturbed(self, batch, jobs):
        for position, result in run(self, batch, jobs):
            if batch.generator and len(starved) < times and (starved or position == 3):
                starved.append(position)
                yield position, result._replace(**STARVED)
                return
            yield position, result

    monkeypatch.setattr(Executor, "run", disturbed)
    write(".", {"a.c": adder(), "brute.c": adder("b + a"), "generator.c": c('puts("1 2");')})
    assert main(["stress", "a.c", "-n", "8", "-j", "1", "--time-limit", "60"]) == status
    said = capsys.readouterr()
    assert "too busy" in said.err if status else "no failure in 8 inputs" in said.out


def test_a_second_try_keeps_each_output_under_its_own_position(disturb):
    disturb(1, STARVED, "1.in")
    with Engine() as engine:
        problem = targets.load(Path("sums"), engine.cache.scratch).with_limits(60)
        program = build_solution(engine, problem, write(".", {"a.c": adder()}) / "a.c")
        keep = engine.cache.scratch()
        runs = run_cases(engine, problem, program, problem.cases, RunOptions(keep=keep))
        assert [(run.name, run.verdict) for run in runs] == [("2", "AC"), ("sample/1", "AC")]
        assert [(keep / f"{at}.out").read_text() for at in (0, 1)] == ["42\n", "3\n"]


@pytest.mark.parametrize(("times", "raised"), [(1, False), (9, True)])
def test_an_inferred_time_limit_ignores_one_slow_run(disturb, fresh_cache, times, raised):
    data = {f"data/secret/{os.path.basename(name)}": text for name, text in SUMS.items()}
    write("package", {"problem.yaml": "name: Sums\n", "submissions/accepted/a.c": adder(), **data})
    disturb(times, {"cpu_ms": 50_000})
    with Engine() as engine:
        problem = targets.load(Path("package"), engine.cache.scratch)
        assert (time_limit.with_inferred_time_limit(engine, problem).limits.time > 50) == raised
