"""Lets the user write a text in their own editor."""

import os
import shlex
import subprocess
from pathlib import Path

from roundtable.support.errors import JudgeError


def typed_in_editor(draft: Path) -> bytes:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    draft.touch()
    # Through the shell, as git does: the variable may hold arguments.
    if status := subprocess.call(f"{editor} {shlex.quote(str(draft))}", shell=True):
        raise JudgeError(f"the editor {editor} ended with status {status}; set EDITOR to another")
    return draft.read_bytes()
