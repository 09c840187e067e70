"""Repeats the walk-through on a page of the manual."""

import re
import shlex

from support import ROOT, in_shell, without_measurements

# A transcript, or a block that follows a paragraph ending in a file's name and a colon.
_STEP = re.compile(r"(?ms)^```console\n(.*?)^```|`([\w/]+\.\w+)`:\n\n```\w+\n(.*?)^```")


def repeat_walk(page):
    script, promised = [], ""
    for transcript, name, content in _STEP.findall((ROOT / page).read_text()):
        script += [f"printf %s {shlex.quote(content)} > {name}"] if name else []
        script += re.findall(r"(?m)^\$ (.*)", transcript)
        promised += re.sub(r"(?m)^\$ .*\n", "", transcript)
    assert promised
    printed = in_shell("\n".join([*script, "true"])).replace("\r", "")
    assert without_measurements(printed) == without_measurements(promised), printed
