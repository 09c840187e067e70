"""Finds a problem's statement or editorial, in our folders and in packages."""

from pathlib import Path

from roundtable.model.problem import Problem
from roundtable.support.errors import JudgeError

_POLYGON = {"ko": "korean"}


def find_page(problem: Problem, editorial: bool, language: str) -> Path:
    ours = "editorial" if editorial else "README"
    folder, stem = ("solution", "solution") if editorial else ("*statement", "problem")
    polygon = "tutorial" if editorial else "problem"
    patterns = (
        f"{ours}.{language}.md",
        f"{ours}.md",
        *(f"{folder}/{stem}{part}" for part in (f".{language}.*", ".en.*", ".*")),
        *(
            f"statements/{name}/{polygon}.tex"
            for name in (_POLYGON.get(language, "english"), "english", "*")
        ),
    )
    for pattern in patterns:
        for path in sorted(problem.path.glob(pattern)):
            if path.suffix in (".md", ".tex"):
                return path
    elsewhere = f"; see {problem.about.url}" if problem.about.url else ""
    raise JudgeError(
        f"{problem.name} has no {'editorial' if editorial else 'statement'} as text{elsewhere}"
    )
