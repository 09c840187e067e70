"""Hashing files, and writing them so that nothing is lost."""

import hashlib
import os
from pathlib import Path

from roundtable.errors import JudgeError


def digest(*parts: object) -> str:
    """A key for values whose repr is stable."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_junk(name: str) -> bool:
    """What archivers, editors and file managers leave behind."""
    known = ("__macosx", "thumbs.db", "desktop.ini", "__pycache__")
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in known


def walk(folder: Path) -> list[Path]:
    """The files below a folder, without junk. Links to folders are not followed."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_junk(name))
        base = Path(parent)
        found += [base / name for name in sorted(names) if not is_junk(name)]
    return found


def replace(path: Path, content: str | bytes) -> None:
    """Writes a whole file or, if that fails, leaves the old one."""
    path = Path(os.path.realpath(path))
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise JudgeError(f"{path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def create(path: Path, content: str | bytes) -> bool:
    """Writes a file unless something has its name. True if it did."""
    if os.path.lexists(path):
        return False
    replace(path, content)
    return True


def check_replaceable(path: Path, mark: bytes) -> None:
    """Refuses an existing file, unless the mark shows it to be an earlier report of ours."""
    if path.is_file() and path.stat().st_size > 0:
        with path.open("rb") as file:
            if mark not in file.read(4096):
                raise JudgeError(f"{path}: exists and is not an earlier report; pick another name")
