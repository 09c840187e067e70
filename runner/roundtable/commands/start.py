import argparse
import shlex
from pathlib import Path

from roundtable.commands import options
from roundtable.judging.engine import Engine
from roundtable.judging.missing_tests import with_missing_tests
from roundtable.loaders import collection, targets, workspace
from roundtable.practice.workspace_setup import open_workspace, starter
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError
from roundtable.support.paths import PROBLEMS, shown


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="PROBLEM")
    parser.add_argument(
        "folder", nargs="?", type=Path, metavar="FOLDER", help="(the problem's name)"
    )
    options.add_starter(parser)


def _original(name: str) -> Path:
    """The workspace of an earlier start has the problem's name, and must not hide it."""
    path = targets.locate_one(name)
    if not (path / "problem.yaml").is_file() and len(found := collection.find(name)) == 1:
        return found[0]
    if targets.is_workspace(path):
        raise JudgeError(f"{name} is a workspace already")
    return path


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    original = _original(args.name)
    problem = targets.load(original, engine.cache.scratch)
    reference = (
        f"{original.parent.name}/{original.name}"
        if original.is_relative_to(PROBLEMS)
        else str(original)
    )
    folder: Path = args.folder or Path(problem.name)
    if folder.resolve() == original.resolve() or (folder / "problem.yaml").exists():
        raise JudgeError(f"{folder} is a problem's own folder; name another for the workspace")
    if targets.is_workspace(folder) and workspace.read_file(folder).problem != reference:
        raise JudgeError(f"{folder} is the workspace of another problem; name another folder")
    language = options.starter_language(args, engine)
    public = problem._replace(cases=tuple(case for case in problem.cases if case.sample))
    samples = [
        (case.input.read_bytes(), case.answer.read_bytes())
        for case in with_missing_tests(engine, public).cases
        if case.input and case.answer
    ]
    text = starter(language, problem.about, args.template)
    own_file = open_workspace(folder, {"problem": reference}, language, text, samples)
    if args.json:
        console.json({"workspace": str(folder.absolute()), "file": str(own_file.absolute())})
    else:
        console.line(
            (problem.about.title or problem.name, "bold"),
            f": write your solution in {shown(own_file)}",
        )
        console.line(f"cd {shlex.quote(shown(folder))}, then `judge show` and `judge test`")
    return 0
