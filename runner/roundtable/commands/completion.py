"""Tab completion, which argcomplete works out from the commands' own parsers."""

import argparse
import itertools
import os
import re
from pathlib import Path
from typing import Any

import argcomplete
from argcomplete.completers import BaseCompleter, FilesCompleter

from roundtable.commands import registry
from roundtable.judging.engine import Engine
from roundtable.loaders import collection
from roundtable.reports.console import Console


class _Values(BaseCompleter):
    """For arguments without fixed choices: the collection's names, and perhaps files."""

    def __init__(self, with_files: bool) -> None:
        self._with_files = with_files

    def __call__(self, *, prefix: str, action: argparse.Action, **_: Any) -> list[str]:
        names_one = not action.option_strings or action.dest in ("problem", "topic")
        names = collection.names() if names_one and action.type is None else []
        takes_file = self._with_files and action.type in (None, Path)
        return [*names, *(FilesCompleter()(prefix) if takes_file else [])]


class _Finder(argcomplete.CompletionFinder):
    def collect_completions(
        self,
        active_parsers: list[argparse.ArgumentParser],
        parsed_args: argparse.Namespace,
        cword_prefix: str,
    ) -> list[str]:
        """argcomplete does not know that names may go on after a flag."""
        found = super().collect_completions(active_parsers, parsed_args, cword_prefix)
        if found or len(active_parsers) == 1 or not cword_prefix:
            return found
        return [name for name in collection.names() if name.startswith(cword_prefix)]


def _parser(line: str) -> argparse.ArgumentParser:
    """Only the command on the line gets its arguments, so only that one is imported."""
    parser = argparse.ArgumentParser("judge")
    commands = parser.add_subparsers()
    for name, summary in registry.COMMANDS.items():
        parents = [registry.parser_for(name)] if name in line.split() else []
        commands.add_parser(name, help=summary, parents=parents, add_help=False, allow_abbrev=False)
    return parser


def answer_shell() -> None:
    """Answers a press of Tab, and ends the process."""
    _Finder()(
        _parser(os.environ.get("COMP_LINE", "")),
        always_complete_options=False,
        default_completer=_Values(with_files=True),
    )


def candidates(line: str) -> list[str]:
    """The words, bar file names, that could finish the line's last one."""
    words = re.sub(r"^\s*\S*\s*", "", line)  # without the program's name
    finder = _Finder(
        _parser(words),
        always_complete_options=False,
        default_completer=_Values(with_files=False),
        append_space=False,
    )
    start = len(words) - len(re.split(r"\s", words)[-1])
    finished = itertools.takewhile(bool, (finder.rl_complete(words, n) for n in itertools.count()))
    return sorted({text[start:] for text in finished if text})


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", nargs="?", choices=("bash", "zsh", "fish"), default="bash")
    parser.add_argument("--line", help="list what could finish this command line")
    parser.epilog = 'In ~/.bashrc: eval "$(judge completion bash)"'


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    if args.line is None:
        text = argcomplete.shellcode(["judge"], shell=args.shell)
    else:
        text = "".join(f"{word}\n" for word in candidates(args.line))
    if args.json:
        console.json({"text": text})
    else:
        console.verbatim(text)
    return 0
