"""The command line of runner/selftest."""

import argparse
import io
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from dev import choice, cmake, collection, lint, site, suites, tools
from dev.journal import Journal
from dev.tools import ROOT

STEPS = {
    "lint": "ruff, mypy, lint-imports, clang-format and clang-tidy",
    "cpp": "the tests of the library, the toolkit and the executor",
    "python": "the tests of the runner",
    "sanitized": "the verdict tests again, with the sanitized executor",
    "collection": "each chosen problem: linted, built by CMake, judged, verified and bundled",
    "standards": "the library as C++17, 20 and 23; only when named, or with --all",
    "site": "the site of the whole collection, and its links; only when named, or with --all",
}
_ON_REQUEST = ("standards", "site")
_SOURCES = ("cmake", "docs", "problems", "runner", "templates", "testdata", ".ci", ".github")


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"{text} is not I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "runner/selftest",
        description=f"Chooses the core problems and the {choice.RECENT_PROBLEMS} newest others.",
        epilog="steps:\n" + "\n".join(f"  {name:12}{job}" for name, job in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, add_choice = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("steps", nargs="*", metavar="STEP", help="run only these")
    add_choice("--all", action="store_true", help="choose every problem; resumes if interrupted")
    add_choice("--since", metavar="REV", help="choose the problems affected by changes since REV")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="keep a share of those chosen")
    add("--budget", type=int, metavar="SECONDS", help="after this, `collection` starts no problem")
    args = parser.parse_intermixed_args(words)
    if unknown := [name for name in args.steps if name not in STEPS]:
        parser.error(f"no step {unknown[0]}; the steps are {', '.join(STEPS)}")
    return args


def _choose(problems: Sequence[Path], args: argparse.Namespace) -> list[Path]:
    if args.since is not None:
        problems = choice.named(problems, choice.names_changed_since(args.since))
    elif not args.all:
        problems = choice.core_and_recent(problems, choice.core_names())
    return choice.shard(problems, *args.shard)


def _open_journal(args: argparse.Namespace) -> Journal:
    if not args.all:
        return Journal()
    sources = [*(ROOT / name for name in _SOURCES), *filter(Path.is_file, ROOT.iterdir())]
    run = "-".join(map(str, (*args.shard, *args.steps)))
    return Journal(cmake.BUILD.with_name(f"{cmake.BUILD.name}-journal-{run}"), sources)


def main(words: Sequence[str]) -> int:
    args = _parse(words)
    deadline = time.monotonic() + (float("inf") if args.budget is None else args.budget)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # to keep in step with the tools' output
    tools.enter_environment()
    names = args.steps or [name for name in STEPS if args.all or name not in _ON_REQUEST]
    problems = choice.newest_first(ROOT / "problems")
    chosen = _choose(problems, args) if {"lint", "collection"} & set(names) else []
    journal = _open_journal(args)
    out_of_time: list[str] = []
    lint_within_budget = "collection" in names and args.budget is not None

    def check_collection() -> bool:
        statuses = collection.run(chosen, journal, deadline)
        out_of_time.extend(name for name, status in statuses.items() if status == "left out")
        return "FAILED" not in statuses.values()

    steps = {
        "lint": lambda: lint.run([] if lint_within_budget else chosen),
        "cpp": cmake.run_tests,
        "python": suites.run_all,
        "sanitized": suites.run_verdicts_sanitized,
        "collection": check_collection,
        "standards": cmake.run_library_in_each_standard,
        "site": site.run,
    }
    summary = []
    for name in names:
        if name in journal.passed:
            summary.append(f"passed {name} (before the interruption)")
            continue
        print(f"== {name}: {STEPS[name]}")
        started = time.monotonic()
        passed = steps[name]()
        if passed and not out_of_time:
            journal.record(name)
        verdict = "passed" if passed else "FAILED"
        summary.append(f"{verdict} {name} ({time.monotonic() - started:.0f} s)")
    if out_of_time:
        summary.append(f"left out for lack of time: {' '.join(out_of_time)}")
    else:
        journal.finish()
    if skipped := [name for name in STEPS if name not in names]:
        summary.append(f"steps left out: {' '.join(skipped)}")
    if unchecked := len(problems) - len(chosen) + len(out_of_time):
        summary.append(
            f"{unchecked} of {len(problems)} problems left out; runner/selftest --all checks them"
        )
    print("\n".join(summary))
    return int(any(line.startswith("FAILED") for line in summary))
