import argparse
from pathlib import Path

from roundtable.judging.engine import Engine
from roundtable.reports.console import Console
from roundtable.reports.site.build import built_site, publish
from roundtable.support.errors import JudgeError
from roundtable.support.paths import PROBLEMS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="DIR", help="the folder for the pages"
    )


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    out: Path = args.out
    if out.exists() and not out.is_dir():
        raise JudgeError(f"{out}: not a folder")
    if PROBLEMS.resolve() in (*out.resolve().parents, out.resolve(), out.resolve() / "problems"):
        raise JudgeError(f"{out}: the pages would land among the problems; name another folder")
    site = built_site(engine.cache, engine.notify)
    publish(site, out)
    if args.json:
        console.json({"path": str(out / "index.html"), "remarks": site.remarks})
    else:
        console.line("\n".join([*site.remarks, f"wrote {out / 'index.html'}"]))
    return 0
