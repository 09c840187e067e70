"""Reads a Polygon package's problem.xml."""

from pathlib import Path
from typing import NamedTuple, NoReturn
from xml.etree import ElementTree

from roundtable.support.errors import JudgeError
from roundtable.support.schema import Number, convert
from roundtable.support.text import read_text


class Element(NamedTuple):
    """One whose faults name the file."""

    node: ElementTree.Element
    file_name: Path

    def fail(self, why: str) -> NoReturn:
        place = "" if self.node.tag == "problem" else f"{self.node.tag}: "
        raise JudgeError(f"{self.file_name}: {place}{why}")

    def get(self, attribute: str) -> str:
        return self.node.get(attribute, "").strip()

    def points(self) -> float:
        value: float = convert(self.get("points") or "0", Number, f"{self.file_name}: points")
        return value

    def all(self, path: str) -> list["Element"]:
        return [Element(node, self.file_name) for node in self.node.findall(path)]

    def one(self, path: str) -> "Element":
        return next(iter(self.all(path)), None) or self.fail(f"has no {path}")

    def text(self, path: str) -> str:
        return (self.one(path).node.text or "").strip()

    def inside(self, name: str) -> Path:
        folder = self.file_name.parent
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise JudgeError(f"{self.file_name}: {name} is outside the package")
        return folder / name

    def file(self) -> Path:
        """The one that its `path` names."""
        path = self.inside(self.get("path"))
        if not path.is_file():
            self.fail(f"{self.get('path') or 'its path'} is missing")
        return path


def read_polygon_file(path: Path) -> Element | None:
    """None if it is some other program's problem.xml."""
    try:
        root = Element(ElementTree.fromstring(read_text(path).lstrip()), path)
    except ElementTree.ParseError as error:
        raise JudgeError(f"{path}: not valid XML: {error}") from None
    return root if root.node.tag == "problem" and root.all("judging") else None
