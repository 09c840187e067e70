"""Parses the command line, runs one command, and turns its faults into messages."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence

from roundtable import __version__
from roundtable.commands.registry import COMMANDS, module_of, parser_for
from roundtable.reports.console import Console
from roundtable.support.errors import JudgeError, explain, suggest
from roundtable.support.text import state_encoding


def _usage() -> str:
    rows = "".join(f"  {name:<12}{summary}\n" for name, summary in COMMANDS.items())
    return f"usage: judge COMMAND [ARGUMENTS]\n\n{rows}\n`judge COMMAND --help` tells more.\n"


def _run(words: Sequence[str], console: Console) -> int:
    if "_ARGCOMPLETE" in os.environ:
        module_of("completion").answer_shell()
    if not words or words[0] in ("-h", "--help", "help"):
        console.verbatim(_usage())
        return 0 if words else 2
    if words[0] == "--version":
        console.line(f"roundtable {__version__}")
        return 0
    name, *rest = words
    if name not in COMMANDS:
        raise JudgeError(f"unknown command {name}{suggest(name, COMMANDS) or '; see judge --help'}")
    parser = parser_for(name)
    # A file whose name starts with a dash is still a file.
    rest = [
        f"./{word}" if word.startswith("-") and "." in word and os.path.exists(word) else word
        for word in rest
    ]
    args, unknown = parser.parse_known_intermixed_args(rest)
    if unknown:
        flags = module_of("completion").candidates(f"judge {name} --")
        raise JudgeError(f"unknown argument {unknown[0]}{suggest(unknown[0], flags)}")
    state_encoding(args.encoding)
    from roundtable.judging.engine import Engine

    with Engine(getattr(args, "jobs", None), console.status) as engine:
        engine.builder.seconds = getattr(args, "compile_limit", engine.builder.seconds)
        if hasattr(args, "include"):
            from roundtable.commands.options import include_folders

            engine.builder.include = include_folders(args)
        status: int = module_of(name).run(args, engine, console)
    return status


def _is_interruption(error: BaseException | None) -> bool:
    """A library that is interrupted may fail in its own clean-up, and raise that instead."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _status_of(error: BaseException, console: Console) -> int:
    if _is_interruption(error):
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        console.note("judge: interrupted")
        return 130
    if isinstance(error, BrokenPipeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    if isinstance(error, JudgeError | OSError):
        console.note(f"judge: {explain(error)}")
        return 2
    raise error


def _open_closed_streams() -> None:
    """Else the next file to be opened would get the stream's number, and its output."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, closefd=False))


def main(words: Sequence[str] | None = None) -> int:
    if sys.getfilesystemencoding() == "ascii":  # in which no Korean file name could be written
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    _open_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:
            signal.signal(number, signal.default_int_handler)
    # Collecting garbage, while starting and at the end, would walk all that was imported.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    console = Console()
    try:
        return _run(sys.argv[1:] if words is None else words, console)
    except BaseException as error:
        return _status_of(error, console)
    finally:
        console.clear()
