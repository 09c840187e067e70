"""Parses the command line, runs one command, and turns its faults into messages."""

import argparse
import importlib
import io
import os
import re
import signal
import sys
from collections.abc import Sequence

from roundtable import __version__
from roundtable.errors import JudgeError, explain, suggest
from roundtable.reports.console import Console

COMMANDS = {
    "test": "compile, run and compare",
    "list": "find a problem, and what to try next",
    "show": "read a statement, editorial or solution",
    "start": "open a workspace for a problem",
    "listen": "take problems from the Competitive Companion browser extension",
    "stress": "find the smallest input on which a program is wrong",
    "compare": "time the approaches as the input grows",
    "bundle": "make the one file to submit",
    "grade": "grade a class",
    "new": "make a problem folder",
    "generate": "build a problem's cases and pin them",
    "verify": "prove a problem's tests and programs",
    "export": "write a problem as a package for Kattis or DOMjudge",
    "doctor": "check the compilers, limits and isolation of this machine",
    "completion": "print the script that completes commands and names in a shell",
}


def _usage() -> str:
    rows = "".join(f"  {name:<12}{summary}\n" for name, summary in COMMANDS.items())
    return f"usage: judge COMMAND [ARGUMENTS]\n\n{rows}\n`judge COMMAND --help` tells more.\n"


def parser_for(name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"judge {name}", description=COMMANDS[name], allow_abbrev=False
    )
    importlib.import_module(f"roundtable.commands.{name}").configure(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def flags_of(parser: argparse.ArgumentParser) -> list[str]:
    return re.findall(r"(?m)^  (?:-\w(?: \S+)?, )?(--[\w-]+)", parser.format_help())


def _run(words: Sequence[str], console: Console) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        console.verbatim(_usage())
        return 0 if words else 2
    if words[0] == "--version":
        console.line(f"roundtable {__version__}")
        return 0
    name, *rest = words
    if name not in COMMANDS:
        raise JudgeError(f"unknown command {name}{suggest(name, COMMANDS) or '; see judge --help'}")
    parser = parser_for(name)
    # A file whose name starts with a dash is still a file.
    rest = [
        f"./{word}" if word.startswith("-") and "." in word and os.path.exists(word) else word
        for word in rest
    ]
    args, unknown = parser.parse_known_intermixed_args(rest)
    if unknown:
        raise JudgeError(f"unknown argument {unknown[0]}{suggest(unknown[0], flags_of(parser))}")
    from roundtable.engine import Engine

    with Engine(getattr(args, "jobs", None), console.status) as engine:
        status: int = sys.modules[f"roundtable.commands.{name}"].run(args, engine, console)
    return status


def main(words: Sequence[str] | None = None) -> int:
    if sys.getfilesystemencoding() == "ascii":  # in which no Korean file name could be written
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:
            signal.signal(number, signal.default_int_handler)
    console = Console()
    try:
        return _run(sys.argv[1:] if words is None else words, console)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        console.note("judge: interrupted")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (JudgeError, OSError) as error:
        console.note(f"judge: {explain(error)}")
        return 2
    finally:
        console.clear()
