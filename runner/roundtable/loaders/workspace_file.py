"""The format of workspace.yaml."""

from roundtable.loaders.shared_keys import Compare, FullPoints, Protocol, StatedLimits, StatedRules
from roundtable.support.schema import Count, Keys, Text


class StatedFiles(Keys, frozen=True):
    input: Text = ""
    output: Text = ""


class WorkspaceFile(StatedRules, frozen=True, kw_only=True):
    file: Text
    version: Count = 1
    problem: Text | None = None
    title: Text = ""
    url: Text = ""
    limits: StatedLimits = StatedLimits()
    compare: Compare = "tokens"
    interactive: bool = False
    any_answer: bool = False
    protocol: Protocol = ""
    full_points: FullPoints = None
    files: StatedFiles = StatedFiles()
    unit_tests: Text | None = None
