"""The commands, and the parser of each. A command is imported only when it is asked for."""

import argparse
import importlib
from types import ModuleType

COMMANDS = {
    "test": "compile, run and compare",
    "run": "run a program once, on what you type or on a file",
    "add": "add a test to the workspace",
    "list": "find a problem, and what to try next",
    "show": "read a statement, editorial or solution",
    "site": "build the collection and the manual as web pages",
    "start": "open a workspace for a problem",
    "listen": "take problems from the Competitive Companion browser extension",
    "stress": "find the smallest input on which a program is wrong",
    "compare": "time the approaches as the input grows",
    "bundle": "make the one file to submit",
    "handout": "make an assignment's kit for students, or its autograder for Gradescope",
    "grade": "grade a class",
    "similar": "rank the pairs of programs that may be copies",
    "new": "make a problem folder",
    "generate": "build a problem's cases and pin them",
    "verify": "check a problem's tests and programs",
    "export": "write a problem as a package for Kattis or DOMjudge",
    "doctor": "check the compilers, limits and isolation of this machine",
    "completion": "print the script that completes commands and names in a shell",
}


def module_of(name: str) -> ModuleType:
    return importlib.import_module(f"roundtable.commands.{name}")


def parser_for(name: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"judge {name}", description=COMMANDS[name], allow_abbrev=False
    )
    module_of(name).configure(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="such as cp949; not for tests, nor for files that are UTF-8 or have a BOM",
    )
    return parser
