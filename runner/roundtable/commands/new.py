import argparse
import json
import os
import re
from pathlib import Path

from roundtable import files
from roundtable.engine import Engine
from roundtable.errors import JudgeError
from roundtable.paths import NEW_PROBLEM, PROBLEMS, ROOT, shown
from roundtable.reports.console import Console
from roundtable.text import file_name, read_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="FOLDER", help="in the root of a checkout, TOPIC/NAME goes under problems/"
    )
    parser.add_argument("--title", help="(from the folder's name)")


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    given = Path(args.path)
    in_collection = Path.cwd() == ROOT and len(given.parts) == 2 and not given.parent.exists()
    folder = Path(os.path.abspath(PROBLEMS / given if in_collection else given))
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise JudgeError(f"{shown(folder)}: already exists")
    title = " ".join((args.title or re.sub(r"[-_]", " ", folder.name).title()).split())
    for path in files.walk(NEW_PROBLEM):
        text = read_text(path)
        if path.name == "problem.yaml":
            text = text.replace("Sum of a List", json.dumps(title, ensure_ascii=False))
            text = text.replace("sum-of-a-list", file_name(folder.name).lower())
        elif path.name == "README.md":
            text = text.replace("Sum of a List", title)
        files.create(folder / path.relative_to(NEW_PROBLEM), text)
    if args.json:
        console.json({"path": str(folder)})
    else:
        console.line(f"made {shown(folder)}: a small finished problem to turn into yours")
        console.line("after editing, run `judge generate --force` and `judge verify` there")
    return 0
