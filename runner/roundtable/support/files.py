"""Hashing files, and writing them so that nothing is lost."""

import contextlib
import errno
import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from roundtable.support.errors import JudgeError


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


def children(folder: Path) -> list[Path]:
    """What a folder holds, without junk; nothing if there is no such folder."""
    names = os.listdir(folder) if folder.is_dir() else []
    return [folder / name for name in sorted(names) if not is_junk(name)]


def walk(folder: Path) -> list[Path]:
    """The files below a folder, without junk. Links to folders are not followed."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not is_junk(name))
        base = Path(parent)
        found += [base / name for name in sorted(names) if not is_junk(name)]
    return found


def folder_digest(folder: Path) -> str:
    return digest([(str(path.relative_to(folder)), sha256(path)) for path in walk(folder)])


@contextlib.contextmanager
def drafted(target: Path) -> Iterator[Path]:
    """A name for a file or folder, which takes the target's place only once it is whole."""
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(target)
    except OSError as error:
        raise JudgeError(f"{target}: {error.strerror}") from None
    finally:
        if os.path.isdir(draft):
            shutil.rmtree(draft)
        elif os.path.exists(draft):
            draft.unlink()


def replace(path: Path, content: str | bytes) -> None:
    """Writes a whole file or, if that fails, leaves the old one."""
    data = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    with drafted(Path(os.path.realpath(path))) as draft:
        draft.write_bytes(data)
        if path.exists():
            draft.chmod(path.stat().st_mode)


def create(contents: Mapping[Path, str | bytes]) -> bool:
    """Writes all these files or none: none if a name is taken, or the writing is cut short."""
    if any(map(os.path.lexists, contents)):
        return False
    try:
        for path, content in contents.items():
            replace(path, content)
    except BaseException:
        for path in filter(os.path.exists, contents):
            path.unlink()
        raise
    return True


def copy_whole(source: Path, target: Path) -> None:
    """A file or folder."""
    with drafted(target) as draft:
        for path in (source, *sorted(source.rglob("*"))):
            copy = draft / path.relative_to(source)
            if path.is_dir():
                copy.mkdir()
            else:
                shutil.copyfile(path, copy)


def full_disk(said: str, places: Iterable[Path]) -> JudgeError | None:
    """Whether that is why a compiler failed. It is checked, as a source can make it say so."""
    why = os.strerror(errno.ENOSPC)
    for place in places:
        if why in said and shutil.disk_usage(place).free < 64 << 20:
            return JudgeError(f"{place}: {why}")
    return None


def check_replaceable(path: Path, mark: bytes) -> None:
    """Refuses an existing file, unless the mark shows it to be an earlier report of ours."""
    if path.is_file() and path.stat().st_size > 0:
        with path.open("rb") as file:
            if mark not in file.read(4096):
                raise JudgeError(f"{path}: exists and is not an earlier report; pick another name")
