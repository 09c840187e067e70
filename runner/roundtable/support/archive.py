"""Unpacks zip files within limits. Nothing is ever written outside the target, and no link is."""

import io
import os
import posixpath
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from roundtable.support.errors import JudgeError
from roundtable.support.files import is_junk
from roundtable.support.text import read_names

_UTF8_NAMES = 0x800
_DEEPEST = 20
_KEPT_HIDDEN = (".timelimit",)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError, ValueError)


class Budget:
    """What one archive, and those inside it, may still unpack to."""

    def __init__(self, mebibytes: int, files: int) -> None:
        self._limits = f"{mebibytes} MiB in {files:,} files"
        self._bytes = mebibytes << 20
        self._files = files

    def spend(self, name: object, size: int, files: int) -> None:
        self._bytes -= size
        self._files -= files
        if self._bytes < 0 or self._files < 0:
            raise JudgeError(f"{name}: holds more than the limit of {self._limits}")


def normal_name(raw: bytes) -> str:
    """Windows in Korea writes CP949; macOS splits syllables apart."""
    return unicodedata.normalize("NFC", read_names(raw).text)


def _entry_name(entry: zipfile.ZipInfo) -> str:
    return unicodedata.normalize("NFC", entry.filename).replace("\\", "/")


def _fault_of_name(name: str) -> str:
    parts = name.split("/")
    if ".." in parts or re.match(r"/|[A-Za-z]:/", name):
        return "points outside the archive"
    if (
        len(parts) > _DEEPEST
        or len(name.encode()) > 2000
        or max(len(p.encode()) for p in parts) > 255
    ):
        return "has too long a path"
    return ""


def _is_link(entry: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(entry.external_attr >> 16)


def _open(path: Path, label: str) -> zipfile.ZipFile:
    """Names without the UTF-8 flag are read together, which gives the most to go by."""
    try:
        with zipfile.ZipFile(path, metadata_encoding="latin-1") as archive:
            unflagged = [e.filename for e in archive.infolist() if not e.flag_bits & _UTF8_NAMES]
        names = "\n".join(unflagged).encode("latin-1", "ignore")
        return zipfile.ZipFile(path, metadata_encoding=read_names(names).encoding)
    except _DAMAGE as error:
        raise JudgeError(f"{label}: not a readable zip file ({error})") from None


def _link_target(
    archive: zipfile.ZipFile, name: str, entries: dict[str, zipfile.ZipInfo]
) -> zipfile.ZipInfo:
    for _ in range(8):
        if name not in entries or (_is_link(entries[name]) and entries[name].file_size > 4096):
            break
        if not _is_link(entries[name]):
            return entries[name]
        target = normal_name(archive.read(entries[name]))
        name = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
    raise ValueError("is a link to no file of the archive")


def _copy(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    if entry.flag_bits & 1:
        raise ValueError("is locked with a password")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("uses an unusual compression; zip it again with the default")
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as source, target.open("xb") as copy:
        try:
            while block := source.read(1 << 20):  # zipfile stops at the declared size
                copy.write(block)
        except _DAMAGE:
            target.unlink()
            raise


def unpack(
    path: Path, target: Path, budgets: Sequence[Budget], follow_links: bool = False, label: str = ""
) -> dict[str, str]:
    """Returns the entries that were left out, each with the reason. Junk goes unmentioned."""
    skipped = {}
    label = label or str(path)

    def spend(size: int, files: int) -> None:
        for budget in budgets:
            budget.spend(label, size, files)

    with _open(path, label) as archive:
        listed = archive.infolist()
        spend(sum(entry.file_size for entry in listed), len(listed))
        named = [(_entry_name(entry), entry) for entry in listed]
        entries = dict(named)
        for name, entry in named:
            parts = [part for part in name.split("/") if part not in ("", ".")]
            if fault := _fault_of_name(name):
                skipped[name] = fault
            elif any(is_junk(part) and part not in _KEPT_HIDDEN for part in parts):
                continue
            elif _is_link(entry) and not follow_links:
                skipped[name] = "is a link"
            else:
                try:
                    if name.endswith("/"):
                        os.makedirs(target.joinpath(*parts), exist_ok=True)
                        continue
                    content = _link_target(archive, name, entries) if _is_link(entry) else entry
                    spend(content.file_size if _is_link(entry) else 0, 0)
                    _copy(archive, content, target.joinpath(*parts))
                except (FileExistsError, NotADirectoryError, IsADirectoryError):
                    skipped[name] = "appears twice in the archive"
                except _DAMAGE as error:
                    skipped[name] = (
                        str(error) if type(error) is ValueError else f"is damaged ({error})"
                    )
    return skipped


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that depends on nothing but these files. Those that start with #! can be run."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
