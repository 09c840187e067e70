"""The constants of a Kattis package, which its programs and pages name as {{name}}."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from roundtable.support.errors import JudgeError
from roundtable.support.files import walk
from roundtable.support.text import read_bytes

_NAME = r"[A-Za-z_]\w*"
_PROGRAMS = ("input_validators", "output_validator", "include", "submissions")


def read_constants(stated: Mapping[str, str | dict[str, str]], where: str) -> dict[str, str]:
    """By each way to name one: `k`, `k.value` and `k.tex`."""
    constants = {}
    for name, value in stated.items():
        variants = value if isinstance(value, dict) else {"value": value}
        if not re.fullmatch(_NAME, name, re.ASCII):
            raise JudgeError(f"{where}: constants: {name} is not a name such as max_n")
        if "value" not in variants:
            raise JudgeError(f"{where}: constants: {name} has no value")
        constants[name] = variants["value"]
        constants |= {f"{name}.{variant}": text for variant, text in variants.items()}
    return constants


def with_constants(text: str, constants: Mapping[str, str]) -> str:
    """Unknown names stay as they are. LaTeX has a command in place of the braces."""
    sequence = rf"\{{\{{({_NAME}(?:\.\w+)?)\}}\}}|\\constant\{{([\w.]+)\}}"
    return re.sub(sequence, lambda found: constants.get(found[1] or found[2], found[0]), text)


def copy_programs(package: Path, copy: Path, constants: Mapping[str, str]) -> Path:
    """With the constants put in. Every other byte stays."""
    for path in (path for name in _PROGRAMS for path in walk(package / name) if path.is_file()):
        target = copy / path.relative_to(package)
        target.parent.mkdir(parents=True, exist_ok=True)
        text = read_bytes(path).decode(errors="surrogateescape")
        if path != package / "submissions" / "submissions.yaml":
            text = with_constants(text, constants)
        target.write_bytes(text.encode(errors="surrogateescape"))
        shutil.copymode(path, target)
    return copy
