"""How the groups of a Polygon package become a scoring tree."""

import graphlib
from collections.abc import Mapping, Sequence

from roundtable.loaders.polygon_file import Element
from roundtable.model.problem import Group


def _group(name: str, stated: Element | None, tests: Mapping[str, Element]) -> Group:
    total = sum(test.points() for test in tests.values())
    dependencies = stated.all("dependencies/dependency") if stated else []
    requires = tuple(dependency.get("group") for dependency in dependencies)
    if stated and stated.get("points-policy") == "complete-group":
        return Group(name, tuple(tests), stated.points() or total, requires=requires)
    each = tuple(Group("", (case,), test.points()) for case, test in tests.items())
    return Group(name, each, total, "sum", requires=requires)


def read_scoring(
    testset: Element, tests: Mapping[str, Element], members: Mapping[str, Sequence[str]]
) -> Group | None:
    """`members` holds the tests of each group. None if nothing has points."""
    stated = {group.get("name"): group for group in testset.all("groups/group")}
    waiting = {
        name: _group(name, stated.get(name), {case: tests[case] for case in cases})
        for name, cases in members.items()
    }
    total = sum(group.points for group in waiting.values())
    if not total:
        return None
    for group in waiting.values():
        if unknown := set(group.requires) - waiting.keys() - stated.keys():
            testset.fail(f"group {group.name} depends on {min(unknown)}, which is not a group")
    # A group is scored after those that it depends on.
    order = graphlib.TopologicalSorter({name: group.requires for name, group in waiting.items()})
    try:
        groups = tuple(waiting[name] for name in order.static_order() if name in waiting)
    except graphlib.CycleError as error:
        testset.fail(f"the groups depend on each other: {', '.join(error.args[1])}")
    return Group("", groups, total, "sum")
