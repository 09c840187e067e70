"""The format of workspace.yaml."""

from roundtable.loaders.shared_keys import Compare, StatedLimits
from roundtable.support.schema import Count, Keys, Text


class WorkspaceFile(Keys, frozen=True):
    file: Text
    version: Count = 1
    problem: Text | None = None
    title: Text = ""
    url: Text = ""
    limits: StatedLimits = StatedLimits()
    compare: Compare = "tokens"
    interactive: bool = False
