"""The steps of runner/selftest."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import bootstrap

ROOT = bootstrap.RUNNER.parent
BUILD = bootstrap.HOME / "selftest" / re.sub(r"\W", "_", str(ROOT))
JUDGE = bootstrap.RUNNER / "judge"
CORES = len(os.sched_getaffinity(0))
_INCLUDES = (ROOT / "templates", ROOT / "testdata" / "toolkit", ROOT / "runner" / "native")


def call(*command: object) -> bool:
    return subprocess.run(list(map(str, command)), cwd=ROOT, check=False).returncode == 0


def call_all(commands: Iterable[Sequence[object]]) -> bool:
    with ThreadPoolExecutor(CORES) as pool:
        return all(list(pool.map(lambda command: bootstrap.run(*command), commands)))


def googletest_source() -> Path | None:
    """None if the machine has it installed."""
    if any(Path(prefix, "include", "gtest").is_dir() for prefix in ("/usr", "/usr/local")):
        return None
    unpacked = bootstrap.unpack_debian_package("googletest")
    if unpacked is None:
        raise SystemExit("selftest: install GoogleTest (gtest-devel, gtest or libgtest-dev)")
    return unpacked / "usr" / "src" / "googletest"


def _joined(programs: Sequence[Path], target: Path) -> Path:
    """Many small programs as one unit: the standard headers, most of the work, are read once."""
    standard = {
        line for path in programs for line in re.findall(r"(?m)^#include <.*>", path.read_text())
    }
    ours = [
        f'#include "{path}"' for folder in _INCLUDES[:2] for path in sorted(folder.glob("*.hpp"))
    ]
    parts = [
        f'namespace p{at} {{\n#include "{path}"  // NOLINT\n}}' for at, path in enumerate(programs)
    ]
    target.write_text("\n".join([*sorted(standard), *ours, *parts]) + "\n")
    return target


def lint() -> bool:
    tops = ("problems", "templates", "testdata", "runner")
    files = sorted(
        path for top in tops for path in (ROOT / top).rglob("*") if path.suffix in (".cpp", ".hpp")
    )
    sources = [path for path in files if path.suffix == ".cpp"]
    small = [path for path in sources if path.is_relative_to(ROOT / "problems")]
    # The class's submissions are faulty on purpose, and some do not compile.
    alone = [path for path in sources if path not in small and "submissions" not in path.parts]
    units = [_joined(small[part::CORES], BUILD / f"problems-{part}.cpp") for part in range(CORES)]
    gtest = googletest_source()
    flags = ["-std=c++20", "-w", *(f"-I{folder}" for folder in _INCLUDES)]
    flags += ["-isystem", str(gtest / "googletest" / "include")] if gtest else []
    tidy = ("clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}")
    return all(
        [
            call("ruff", "format", "--check", "--no-cache", "runner"),
            call("ruff", "check", "--no-cache", "runner"),
            call("mypy", "--cache-dir", BUILD / "mypy"),
            call("clang-format", "--dry-run", "--Werror", *files),
            call_all((*tidy, unit, "--", *flags) for unit in (*units, *alone)),
        ]
    )


def cpp() -> bool:
    if missing := [tool for tool in ("cmake", "ninja") if not shutil.which(tool)]:
        bootstrap.install(missing)
    gtest = googletest_source()
    folder = BUILD / "cmake"
    options = ["-DROUNDTABLE_REQUIRE_TESTS=ON", f"-DGOOGLETEST_SOURCE={gtest or ''}"]
    return (
        bootstrap.run("cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", *options)
        and bootstrap.run("cmake", "--build", folder, "-j", CORES)
        and call(
            "ctest", "--test-dir", folder, "-j", CORES, "--output-on-failure", "--no-tests=error"
        )
    )


def python() -> bool:
    return call(sys.executable, "-m", "pytest", "-q", "-n", CORES, "-p", "no:cacheprovider", "-rs")


def collection() -> bool:
    solutions = sorted(ROOT.glob("problems/*/*/solution.cpp"))
    return all(
        [
            call(JUDGE, "test"),
            call(JUDGE, "verify", "--strict"),
            call_all((JUDGE, "bundle", "-j", 1, solution) for solution in solutions),
        ]
    )


STEPS: dict[str, Callable[[], bool]] = {
    step.__name__: step for step in (lint, cpp, python, collection)
}


def main(names: Sequence[str]) -> int:
    if not set(names) <= set(STEPS):
        print(f"usage: selftest [{' | '.join(STEPS)}]...", file=sys.stderr)
        return 2
    os.environ["PATH"] = f"{bootstrap.PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix or ""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    BUILD.mkdir(parents=True, exist_ok=True)
    lines = []
    for name in names or STEPS:
        print(f"== {name}", flush=True)
        started = time.monotonic()
        verdict = "passed" if STEPS[name]() else "FAILED"
        lines.append(f"{verdict} {name} ({time.monotonic() - started:.0f} s)")
    print("\n".join(lines))
    return int(any(line.startswith("FAILED") for line in lines))
