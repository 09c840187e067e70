"""Puts text on the clipboard, by whichever means this desktop has."""

import base64
import shutil
import subprocess

from roundtable.support.errors import JudgeError

_TOOLS = (
    ("wl-copy",),
    ("xclip", "-selection", "clipboard"),
    ("xsel", "--clipboard", "--input"),
    ("clip.exe",),
)


def copy(text: str) -> str:
    """Says how it went."""
    for tool in _TOOLS:
        if shutil.which(tool[0]):
            data = text.encode("utf-16" if tool[0] == "clip.exe" else "utf-8")
            quiet = subprocess.DEVNULL
            if (
                subprocess.run(tool, input=data, stdout=quiet, stderr=quiet, check=False).returncode
                == 0
            ):
                return "copied to the clipboard"
    try:
        with open("/dev/tty", "wb") as terminal:
            terminal.write(b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\a")
    except OSError:
        raise JudgeError("no clipboard here; install wl-clipboard or xclip") from None
    return "asked the terminal to copy it; if nothing arrives, install wl-clipboard or xclip"
