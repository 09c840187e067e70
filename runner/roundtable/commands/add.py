import argparse
import sys
from pathlib import Path

from roundtable.judging.engine import Engine
from roundtable.loaders import targets
from roundtable.practice.editor import typed_in_editor
from roundtable.practice.workspace_setup import add_named_test, add_test
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError
from roundtable.support.paths import shown
from roundtable.support.text import read_bytes


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help="(the next free own-N)")
    add("--answer", type=Path, metavar="FILE", help="without one, the output is only shown")
    add("--edit", action="store_true", help="write the input and the answer in $EDITOR")


def _ask(what: str, args: argparse.Namespace, engine: Engine, console: Console) -> bytes:
    if args.edit:
        return typed_in_editor(engine.cache.scratch() / what)
    if sys.stdin.isatty():
        console.note(f"type the {what}; Ctrl-D ends it" + (", or skips it" * (what == "answer")))
    elif what == "answer":
        return b""
    return sys.stdin.buffer.read()


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    home = targets.enclosing()
    if home is None or not targets.is_workspace(home):
        raise JudgeError("stand in a workspace; `judge start` and `judge listen` make one")
    save = add_named_test(home / "tests", args.name) if args.name else None
    answer = read_bytes(args.answer) if args.answer else None
    input_ = _ask("input", args, engine, console)
    if not input_.strip():
        raise JudgeError("the input is empty, so no test was added")
    if answer is None and (typed := _ask("answer", args, engine, console)).strip():
        answer = typed
    path = save(input_, answer) if save else add_test(home / "tests", "own", input_, answer)
    if args.json:
        console.json({"input": str(path), "has_answer": answer is not None})
    else:
        then = "shows its output" if answer is None else "now runs it too"
        console.line(f"saved as {shown(path)}; `judge test` {then}")
    return 0
