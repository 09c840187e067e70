import argparse
import contextlib
from pathlib import Path

from roundtable.commands import options
from roundtable.judging.engine import Engine
from roundtable.model.problem import About
from roundtable.practice.companion import import_problem
from roundtable.practice.listener import KNOWN_PORTS, listen
from roundtable.practice.workspace_setup import starter
from roundtable.reports.console import Console
from roundtable.support.display import count
from roundtable.support.paths import shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="FOLDER",
        help="where workspaces go (here)",
    )
    add(
        "--port",
        type=options.whole_number(0, 65535),
        action="append",
        help="instead of the extension's known ports",
    )
    options.add_starter(parser)


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    language = options.starter_language(args, engine)
    source = starter(language, About(), args.template)

    def take(body: bytes) -> None:
        new = import_problem(body, args.folder, language, source)
        if args.json:
            console.json(
                {
                    "title": new.title,
                    "workspace": str(new.folder.absolute()),
                    "samples": new.samples,
                }
            )
        else:
            remark = f"; {new.remark}" if new.remark else ""
            console.line(
                (new.title, "bold"),
                f" is in {shown(new.folder)}, with {count(new.samples, 'sample')}{remark}",
            )

    with (
        listen(args.port or KNOWN_PORTS, take, console.note) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        console.note(
            f"listening on 127.0.0.1:{server.server_port}; click the extension; Ctrl-C stops"
        )
        server.serve_forever()
    return 0
