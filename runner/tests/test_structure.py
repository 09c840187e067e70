"""Data moves one way, and so do imports (docs/architecture.md)."""

import ast
import graphlib
import re

import pytest

from support import ROOT

PACKAGE = ROOT / "runner/roundtable"
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_text())
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    """Also inside functions."""
    nodes = [node for node in ast.walk(TREES[module]) if isinstance(node, ast.ImportFrom)]
    names = {
        name.removeprefix("roundtable.")
        for node in nodes
        if node.module.startswith("roundtable")
        for alias in node.names
        for name in (node.module, f"{node.module}.{alias.name}")
    }
    return names & TREES.keys()


def part(module):
    return module.split(".")[0]


def users_of(pattern):
    return {module for module, tree in TREES.items() if re.search(pattern, ast.unparse(tree))}


@pytest.mark.parametrize("unit", [str, part], ids=["modules", "packages"])
def test_imports_form_no_cycle(unit):
    imports = {unit(module): set() for module in TREES}
    for module in TREES:
        imports[unit(module)] |= set(map(unit, imported_by(module))) - {unit(module)}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("model") < order.index("judging")


def test_loaders_build_and_run_nothing():
    used = {part(other) for m in TREES if part(m) == "loaders" for other in imported_by(m)}
    assert "model" in used
    assert not used & {"building", "engine", "executor", "judging"}


def test_only_the_console_prints_and_only_commands_and_reports_hold_it():
    assert users_of(r"(?<![\w.])print\(|sys\.std(out|err)\.write") == {"reports.console"}
    holders = {part(m) for m in TREES if "reports.console" in imported_by(m)}
    assert holders == {"cli", "commands", "reports"}


def test_no_command_starts_a_program_by_itself():
    starters = users_of(r"executor\.run|subprocess\.")
    assert "judging" in starters
    assert not {"commands", "reports"} & set(map(part, starters))
