import argparse
import re

from roundtable.commands import registry
from roundtable.judging.engine import Engine
from roundtable.loaders import collection
from roundtable.reports.console import Console

_BASH = """_judge() {
    local IFS=$'\\n'
    COMPREPLY=($("$1" completion --line="${COMP_LINE:0:COMP_POINT}" 2>/dev/null))
    [ "$COMP_CWORD" -gt 1 ] && COMPREPLY+=($(compgen -f -- "$2"))
}
complete -o default -o filenames -F _judge judge
"""
_SCRIPTS = {
    "bash": _BASH,
    "zsh": '_judge() { compadd -- ${(f)"$($words[1] completion --line="$LBUFFER")"}; _files }\n'
    "compdef _judge judge\n",
    "fish": "complete -c judge -a '(judge completion --line=(commandline -cp))'\n",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", nargs="?", choices=_SCRIPTS, default="bash")
    parser.add_argument("--line", help="list what could finish this command line")
    parser.epilog = 'In ~/.bashrc: eval "$(judge completion bash)"'


def _candidates(line: str) -> list[str]:
    *before, last = re.split(r"\s+", line.lstrip())
    if len(before) < 2 or before[1] not in registry.COMMANDS:
        known = list(registry.COMMANDS)
    elif last.startswith("-"):
        known = registry.flags_of(registry.parser_for(before[1]))
    else:
        known = collection.names()
    return sorted({word for word in known if word.startswith(last)})


def run(args: argparse.Namespace, engine: Engine, console: Console) -> int:
    text = (
        _SCRIPTS[args.shell]
        if args.line is None
        else "".join(f"{word}\n" for word in _candidates(args.line))
    )
    if args.json:
        console.json({"text": text})
    else:
        console.verbatim(text)
    return 0
