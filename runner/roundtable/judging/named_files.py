"""For judges such as USACO's older contests, whose programs read and write files of fixed names."""

import re
import shlex

from roundtable.model.problem import NamedFiles

_OPENED = r"""["']([\w.-]+)["']"""
_INPUT_NAME = r"(?i).*\.(in|inp)|in(put)?\.txt"
_OUTPUT_NAME = r"(?i).*\.out|out(put)?\.txt"


def through_files(argv: tuple[str, ...], names: NamedFiles) -> tuple[str, ...]:
    """Each name becomes a link to the real stream, so limits and live output work as ever.

    As on such a judge, stdin is then empty and stdout does not count: it joins stderr.
    """
    steps = []
    if names.input:
        steps += ["exec 3<&0 </dev/null", f"ln -s -- /dev/fd/3 {shlex.quote(names.input)}"]
    if names.output:
        steps += ["exec 4>&1 >&2", f"ln -s -- /dev/fd/4 {shlex.quote(names.output)}"]
    if not steps:
        return argv
    script = " && ".join([*steps, 'exec "$@"'])
    return "/bin/sh", "-c", script, "sh", *argv


def named_in(text: str) -> NamedFiles:
    """The first strings of a program that look like such names."""
    names = re.findall(_OPENED, text)
    return NamedFiles(
        *(
            next((name for name in names if re.fullmatch(pattern, name)), "")
            for pattern in (_INPUT_NAME, _OUTPUT_NAME)
        )
    )
