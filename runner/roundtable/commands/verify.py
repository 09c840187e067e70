import argparse
import re
from pathlib import Path

from roundtable.authoring.audit import audit
from roundtable.authoring.changes import changed_since
from roundtable.authoring.checks import Check, Status, Verification
from roundtable.authoring.generate import generate
from roundtable.authoring.verify import verify
from roundtable.commands import options, subjects
from roundtable.judging.engine import Engine
from roundtable.reports import authoring
from roundtable.reports.console import Console
from roundtable.support.display import count
from roundtable.support.errors import JudgeError


def _shard(text: str) -> slice:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"{text} is not a part such as 1/4 or 4/4")
    return slice(int(found[1]) - 1, None, int(found[2]))


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="PROBLEM")
    parser.add_argument("--strict", action="store_true", help="a warning is a failure")
    parser.add_argument("--force", action="store_true", help="also those that have passed before")
    parser.add_argument("--since", metavar="REV", help="only those changed since this git commit")
    parser.add_argument(
        "--shard", type=_shard, default=slice(None), metavar="I/N", help="only the Ith of N parts"
    )
    parser.add_argument("--list", action="store_true", help="only name the problems chosen")
    parser.add_argument(
        "--mutants", action="store_true", help="measure the tests with faulty solutions instead"
    )
    parser.add_argument(
        "--save", action="store_true", help="with --mutants: add a case for each hole"
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="list everything for every problem"
    )
    options.add_limits(parser)
    options.add_full_points(parser)
    options.add_include(parser)
    options.add_compile_limit(parser)


def _verify(paths: list[Path], args: argparse.Namespace, engine: Engine, console: Console) -> int:
    def work(path: Path) -> Verification:
        try:
            problem = subjects.open_problem(path, args, engine)
        except JudgeError as error:
            if len(paths) == 1:
                raise
            return Verification(path.name, (Check("metadata", Status.FAILED, str(error)),))
        return verify(engine, problem, engine.share(len(paths)), args.force)

    done: list[Verification] = []
    console.progress(0, len(paths), "problems")
    for verification in engine.map(work, paths):
        done.append(verification)
        if not args.json:
            authoring.show_verification(
                console, verification, args.strict, args.verbose or len(paths) == 1
            )
        console.progress(len(done), len(paths), "problems")
    failed = sum(bool(verification.failures(args.strict)) for verification in done)
    if args.json:
        console.json({"results": [authoring.verification_fields(one, args.strict) for one in done]})
    elif len(paths) != 1:
        unchanged = sum(verification.remembered for verification in done)
        earlier = f", {unchanged} of them in an earlier run" if unchanged else ""
        console.line(f"{len(paths) - failed} of {count(len(paths), 'problem')} verified{earlier}")
    return int(failed > 0)


def _audit(paths: list[Path], args: argparse.Namespace, engine: Engine, console: Console) -> int:
    audits = []
    for path in paths:
        problem = subjects.open_problem(path, args, engine)
        found = audit(
            engine,
            problem,
            engine.jobs,
            lambda done, total: console.progress(done, total, "mutants"),
        )
        audits.append(found)
        if not args.json:
            authoring.show_audit(console, found, args.verbose or len(paths) == 1)
        if args.save and found.holes:
            from roundtable.authoring.holes import save_holes

            if problem.path != path:
                raise JudgeError(f"{path}: cases can be saved only in a problem folder")
            remark = save_holes(problem, found.holes)
            generate(engine, subjects.open_problem(path, args, engine))
            console.note(remark)
    if args.json:
        console.json({"results": [authoring.audit_fields(one) for one in audits]})
    elif len(paths) > 1:
        console.line(f"in all: {authoring.tally(audits)}")
    return int(any(found.holes for found in audits))


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.save and not args.mutants:
        raise JudgeError("--save needs --mutants")
    paths = subjects.locate_authored(args.names)
    if args.since is not None:
        paths = changed_since(engine, paths, args.since)
    paths = paths[args.shard]
    if args.list:
        authoring.show_chosen(console, paths, args.json)
        return 0
    return (_audit if args.mutants else _verify)(paths, args, engine, console)
