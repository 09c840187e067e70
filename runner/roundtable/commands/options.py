"""Flags that several commands share."""

import argparse
import math
import re
from collections.abc import Callable
from pathlib import Path

from roundtable.building.known_languages import Language
from roundtable.building.program import COMPILE_SECONDS, BuildSettings, sanitized
from roundtable.judging.engine import Engine
from roundtable.loaders.checking import COMPARISONS, PROTOCOLS
from roundtable.loaders.settings import read_settings
from roundtable.model.problem import LARGEST_MEMORY_LIMIT, LONGEST_TIME_LIMIT, PLAIN_FILE_NAME
from roundtable.support.errors import JudgeError


def _ranged(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            noun = "whole number" if kind is int else "number"
            raise argparse.ArgumentTypeError(f"{text} is not a {noun} from {low} to {high}")
        return value

    return parse


def whole_number(low: int, high: int = 2**63 - 1) -> Callable[[str], float]:
    return _ranged(int, low, high)


SECONDS = _ranged(float, 0.001, LONGEST_TIME_LIMIT)
COMPARISON_FLAGS = ("compare", "tolerance", "absolute_tolerance", "relative_tolerance")
CHECKER_FLAGS = ("checker", "interactor", "protocol", "full_points")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=whole_number(1, 1024), metavar="N", help="cores to use (all)"
    )


def add_limits(parser: argparse.ArgumentParser) -> None:
    add_jobs(parser)
    parser.add_argument("--time-limit", type=SECONDS, metavar="SECONDS", help="CPU time a case")
    parser.add_argument("--memory-limit", type=whole_number(1, LARGEST_MEMORY_LIMIT), metavar="MIB")
    parser.add_argument("--output-limit", type=whole_number(1, LARGEST_MEMORY_LIMIT), metavar="MIB")


def add_compile_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--compile-limit", type=SECONDS, default=COMPILE_SECONDS, metavar="SECONDS")


def add_include(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-I",
        dest="include",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="where your headers are",
    )


def include_folders(args: argparse.Namespace) -> tuple[Path, ...]:
    """Those of the flag, then those of the user's settings."""
    for folder in args.include:
        if not folder.is_dir():
            raise JudgeError(f"-I {folder}: no such folder")
    return *(folder.absolute() for folder in args.include), *read_settings().include


def add_build_profile(parser: argparse.ArgumentParser) -> None:
    add_include(parser)
    add = parser.add_argument
    add("--debug", action="store_true", help="build with sanitizers and library assertions")
    add("--local", action="store_true", help="build with -DLOCAL, and without ONLINE_JUDGE")


def build_profile(args: argparse.Namespace) -> BuildSettings:
    """For a file that the user keeps editing."""
    flags = ("-DLOCAL", "-UONLINE_JUDGE") if args.local else ()
    settings = BuildSettings(flags, precompile="recurring", seconds=args.compile_limit)
    return sanitized(settings) if args.debug else settings


def _file_name(text: str) -> str:
    if not re.fullmatch(PLAIN_FILE_NAME, text):
        raise argparse.ArgumentTypeError(f"{text} is not a plain file name, such as paint.in")
    return text


def add_named_files(parser: argparse.ArgumentParser) -> None:
    for flag, stream in (("--input-file", "stdin"), ("--output-file", "stdout")):
        parser.add_argument(
            flag, type=_file_name, metavar="NAME", help=f"the file that stands for {stream}"
        )


def add_checking(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--compare", choices=COMPARISONS, help="how to compare output (tokens)")
    for flag, kind in (
        ("--tolerance", "absolute or relative"),
        ("--absolute-tolerance", "absolute"),
        ("--relative-tolerance", "relative"),
    ):
        parser.add_argument(
            flag,
            type=_ranged(float, 0, 10**9),
            metavar="E",
            help=f"{kind} error allowed in numbers",
        )
    parser.add_argument(
        "--checker", type=Path, metavar="FILE", help="a program that judges the output"
    )
    parser.add_argument("--interactor", type=Path, metavar="FILE", help="a program to talk to")
    parser.add_argument(
        "--protocol", choices=PROTOCOLS, help="how either is called (from its includes)"
    )
    add_full_points(parser)


def add_full_points(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--full-points",
        type=_ranged(float, 1e-9, 10**9),
        metavar="N",
        help="the points that a checker or interactor gives for a wholly right output",
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="NAME", help="instead of going by the extension")


def language_of(args: argparse.Namespace, engine: Engine) -> Language | None:
    return engine.languages.named(args.language) if args.language else None


def add_starter(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--template", type=Path, metavar="FILE", help="your own starter file")
    add_language(parser)


def starter_language(args: argparse.Namespace, engine: Engine) -> Language:
    by_template = engine.languages.of_file(args.template.name) if args.template else None
    return language_of(args, engine) or by_template or engine.languages.named("cpp")
