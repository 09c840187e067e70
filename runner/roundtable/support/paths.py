"""Where the shipped files and the user's own state live."""

import os
from pathlib import Path

PACKAGE = Path(os.path.abspath(__file__)).parents[1]
# A wheel carries the checkout's other folders inside the package.
ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent.parent
PROBLEMS = Path(os.path.abspath(os.environ.get("ROUNDTABLE_PROBLEMS") or ROOT / "problems"))
TEMPLATES = ROOT / "templates"
TOOLKIT = ROOT / "testdata" / "toolkit"
NATIVE = ROOT / "runner" / "native"
NEW_PROBLEM = ROOT / "testdata" / "new-problem"


def _user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default).absolute() / "roundtable"


def cache_folder() -> Path:
    chosen = os.environ.get("ROUNDTABLE_CACHE")
    return Path(chosen).absolute() if chosen else _user_folder("XDG_CACHE_HOME", ".cache")


def config_folder() -> Path:
    return _user_folder("XDG_CONFIG_HOME", ".config")


def data_folder() -> Path:
    return _user_folder("XDG_DATA_HOME", ".local/share")


def shown(path: Path) -> str:
    """The path as the user would type it from here."""
    path, here = Path(os.path.abspath(path)), Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
