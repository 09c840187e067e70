"""`judge test --remember`: writes the flags that set a problem's rules into its workspace."""

import argparse
from pathlib import Path

from roundtable.commands.options import COMPARISON_FLAGS
from roundtable.loaders import targets, workspace
from roundtable.loaders.checking import compare_key
from roundtable.model.problem import Problem
from roundtable.practice.workspace_setup import change_settings
from roundtable.support.errors import JudgeError


def remember(home: Path, problem: Problem, args: argparse.Namespace) -> list[str]:
    """`problem` has the flags applied. Returns the keys that were written."""
    if not targets.is_workspace(home):
        raise JudgeError(f"{home}: --remember needs a workspace")
    given = {key: value for key, value in vars(args).items() if value is not None}

    def section(suffix: str, *keys: str) -> dict[str, object]:
        return {key: given[key + suffix] for key in keys if key + suffix in given}

    changes = section("", "protocol", "full_points", "any_answer")
    changes["files"] = section("_file", "input", "output")
    if given.keys() & COMPARISON_FLAGS:
        changes["compare"] = compare_key(problem.checking.comparison)
    if any(changes.values()) and workspace.read_file(home).problem:
        raise JudgeError(f"{problem.name} is judged by its own rules; only limits can be kept")
    changes["limits"] = section("_limit", *problem.limits._fields)
    changes = {key: value for key, value in changes.items() if value}
    if not changes:
        raise JudgeError("--remember keeps limits, a comparison, a protocol or files; give one")
    change_settings(home, changes)
    return list(changes)
