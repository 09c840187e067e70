import argparse
import os
from pathlib import Path

from roundtable.commands import options
from roundtable.commands.assignments import open_assignment
from roundtable.grading import autograder
from roundtable.grading.kit import Kit, make_kit
from roundtable.judging.engine import Engine
from roundtable.reports import load_notes
from roundtable.reports.console import Console
from roundtable.support import files
from roundtable.support.archive import packed
from roundtable.support.errors import JudgeError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", metavar="ASSIGNMENT", help="a problem, or a YAML file that lists several")
    add("-o", "--out", type=Path, required=True, metavar="PATH", help="a new folder or zip")
    add("--for", dest="reader", choices=("students", "gradescope"), default="students")
    options.add_compile_limit(parser)
    options.add_limits(parser)
    options.add_checking(parser)


def _write(kit: Kit, target: Path) -> None:
    with files.drafted(target) as draft:
        if target.suffix == ".zip":
            draft.write_bytes(packed(kit.files))
            return
        for name, content in kit.files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    target: Path = args.out
    if args.reader == "gradescope" and target.suffix != ".zip":
        target /= "autograder.zip"
    if os.path.lexists(target) and not (target.is_dir() and not os.listdir(target)):
        raise JudgeError(f"{target}: already exists")
    assignment = open_assignment(args, engine)
    load_notes.show(console, [task.problem for task in assignment.tasks])
    if args.reader == "gradescope":
        remark = "it holds the secret cases: upload it to Gradescope, and give it to no student"
        kit = Kit(autograder.files(assignment, engine.languages), [remark])
    else:
        kit = make_kit(assignment, engine.languages)
    _write(kit, target)
    if args.json:
        console.json({"path": str(target), "remarks": kit.remarks})
    else:
        console.line("\n".join([*kit.remarks, f"wrote {target}"]))
    return 0
