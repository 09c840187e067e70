"""Finds a language's compiler and runtime on this machine."""

import glob
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from roundtable.building.known_languages import Language
from roundtable.support.errors import JudgeError


class MissingTool(JudgeError):
    """A compiler or runtime is not installed."""


class Toolchain(NamedTuple):
    programs: dict[str, str]  # the first word of a command -> its file
    home: str
    identity: tuple[object, ...]  # changes when a program does

    def folders(self, language: Language) -> list[Path]:
        """What these programs need to read, outside the system's own folders."""
        found = [Path(path) for pattern in language.readable for path in glob.glob(pattern)]
        for program in map(Path, self.programs.values()):
            real = program.resolve()
            prefix = real.parent.parent
            shared = prefix in (Path("/usr/local"), Path.home() / ".local")
            if shared:
                found += [prefix / name for name in ("include", "lib", "lib64", "libexec")]
            too_wide = shared or prefix == Path("/usr")
            if too_wide or real.parent.name != "bin" or Path.home().is_relative_to(prefix):
                prefix = real
            found += [prefix, program]
        return found


def _home(language: Language) -> str:
    """Version managers put a proxy on the PATH, which could not work in isolation."""
    if not language.locate or not shutil.which(language.locate[0]):
        return ""
    done = subprocess.run(language.locate, capture_output=True, text=True, check=False)
    return done.stdout.strip() if done.returncode == 0 else ""


def _started_as(found: Path, language: Language) -> str:
    """Java and GCC find their parts from their real place, which a link would hide in isolation.

    Any other link stays, since clang++ and ccache take their mode from its name.
    """
    real = found.resolve()
    is_gcc = "gcc" in real.name or real.name.startswith("g++") or "-g++" in real.name
    moved = is_gcc and real.parent != found.parent.resolve()
    return str(real) if moved or language.family == "java" else os.path.abspath(found)


def find_toolchain(language: Language) -> Toolchain:
    home = _home(language)
    search = os.pathsep.join([*([f"{home}/bin"] if home else []), *os.get_exec_path()])
    programs = {}
    for word in (*language.compile[:1], *language.run[:1]):
        if word == "{python}":
            programs[word] = os.path.realpath(sys.executable)
        elif "{" not in word:
            found = shutil.which(word, path=search)
            if found is None or (language.locate and not home):
                fix = f"; on Debian or Ubuntu: {language.install}" if language.install else ""
                raise MissingTool(f"{language.name} needs {word}, which is not installed{fix}")
            programs[word] = _started_as(Path(found), language)
    stats = [(os.path.realpath(path), os.stat(path)) for path in programs.values()]
    identity = tuple((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats)
    return Toolchain(programs, home, identity)
