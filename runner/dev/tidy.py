"""Runs clang-tidy, which spends most of its time on the standard headers, as seldom as it can."""

import hashlib
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from dev import tools
from dev.tools import Outcome

# A line of the compiler's -H: a dot for each level of nesting, and the header that it opened.
_OPENED = re.compile(r"(?m)^\.+ (.*)\n")


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def _joined(files: Sequence[Path]) -> str:
    """A program, or a file without a namespace of its own, gets one, so that names do not clash."""
    includes: list[str] = []
    parts = []
    for number, path in enumerate(files):
        text = path.read_text(errors="replace")
        part = f'#include "{path}"  // NOLINT'
        is_program, has_namespace = "int main(" in text, re.search(r"(?m)^namespace \w", text)
        if path.suffix == ".cpp" and (is_program or not has_namespace):
            includes += re.findall(r"(?m)^#include .*", text)
            part = f"namespace file{number} {{\n{part}\n}}"
        parts.append(part)
    return "\n".join([*includes, *parts, ""])


class Tidy:
    """Remembers a pass until the file, one of its headers under `root`, or the set-up changes."""

    def __init__(self, root: Path, config: Path, flags: Sequence[str], memory: Path) -> None:
        self._root = root.resolve()
        self._memory = memory
        self._command = ["clang-tidy", "--quiet", f"--config-file={config}"]
        self._flags = ["-xc++", "-std=c++20", "-w", "-H", *flags]
        version = subprocess.check_output(["clang-tidy", "--version"])
        self._setup = _digest(version, config.read_bytes(), json.dumps(self._flags).encode())
        memory.mkdir(parents=True, exist_ok=True)

    def unchecked(self, files: Iterable[Path]) -> list[Path]:
        return [path for path in files if not self._has_passed(path)]

    def check_programs(self, paths: Sequence[Path]) -> Outcome:
        """As one unit, but for those with macros: contest code redefines even `int`."""
        plain = [path for path in paths if b"#define" not in path.read_bytes()]
        alone = [self.check_program(path) for path in paths if path not in plain]
        return tools.together([*alone, self._check_halves(plain, self.check_program)])

    def check_program(self, path: Path) -> Outcome:
        """Skipping the templates that it never uses saves a quarter of the time. Clang's standard
        way of parsing has the last word on a failure.
        """
        quick = self._run(path, [path], "-fdelayed-template-parsing")
        return quick if quick.passed else self._run(path, [path])

    def check_together(self, files: Sequence[Path]) -> Outcome:
        return self._check_halves(files, lambda path: self._run(path, [path]))

    def _check_halves(self, files: Sequence[Path], check_one: Callable[[Path], Outcome]) -> Outcome:
        """As one unit. Where that fails, halves are tried, so only a file alone is ever blamed."""
        if len(files) == 1:
            return check_one(files[0])
        if not files or self._pass_as_one(files):
            return Outcome(True)
        half = len(files) // 2
        parts = files[:half], files[half:]
        return tools.together([self._check_halves(part, check_one) for part in parts])

    def _pass_as_one(self, files: Sequence[Path]) -> bool:
        folders = [f"-iquote{folder}" for folder in sorted({path.parent for path in files})]
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
            unit.write(_joined(files))
            unit.flush()
            return self._run(Path(unit.name), files, *folders).passed

    def _run(self, unit: Path, files: Sequence[Path], *flags: str) -> Outcome:
        started = time.time()
        passed, output = tools.capture(*self._command, unit, "--", *self._flags, *flags)
        if passed:
            opened = {Path(name).resolve() for name in _OPENED.findall(output)}
            ours = {path for path in opened if path.is_relative_to(self._root)}
            headers = ours - {path.resolve() for path in files if path.suffix == ".cpp"}
            for path in files:
                self._remember(path, sorted({path, *headers}), started)
        return Outcome(passed, _OPENED.sub("", output))

    def _record(self, path: Path) -> Path:
        return self._memory / _digest(bytes(path))

    def _fingerprint(self, inputs: Iterable[Path]) -> str:
        return _digest(self._setup.encode(), *(path.read_bytes() for path in inputs))

    def _remember(self, path: Path, inputs: Sequence[Path], started: float) -> None:
        fingerprint = self._fingerprint(inputs)
        if all(file.stat().st_mtime < started for file in inputs):  # none was edited meanwhile
            self._record(path).write_text(json.dumps([fingerprint, *map(str, inputs)]))

    def _has_passed(self, path: Path) -> bool:
        try:
            fingerprint, *inputs = json.loads(self._record(path).read_text())
            return bool(fingerprint == self._fingerprint(map(Path, inputs)))
        except (OSError, ValueError):
            return False
