"""Starts the judge or a development tool from a checkout, setting it up without root."""

import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

RUNNER = Path(os.path.abspath(__file__)).parent
PROJECT = RUNNER.parent / "pyproject.toml"
LOCK = RUNNER / "dev" / "requirements.lock"
HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "roundtable"
ENVIRONMENT = HOME / "python"
PYTHON = ENVIRONMENT / "bin" / "python"
OLDEST_PYTHON = (3, 11)
_EXTRA_FOR_FLAG = {"--plot": "plot", "--scheduler": "cluster", "--web": "site"}


def run(*command: object) -> bool:
    """Shows what the command said only if it fails."""
    import subprocess

    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print((done.stdout + done.stderr)[-20_000:].strip(), file=sys.stderr)
    return done.returncode == 0


def unpack_debian_package(name: str) -> "Path | None":
    """Through a private copy of apt's lists, which needs no root."""
    import shutil

    folder = HOME / "debian" / name
    if (folder / "done").exists():
        return folder
    if not shutil.which("apt-get"):
        return None
    lists = HOME / "debian" / "lists"
    for path in (folder, lists / "partial"):
        path.mkdir(parents=True, exist_ok=True)
    apt = ("apt-get", "-qq", "-o", f"Dir::State::Lists={lists}", "-o", f"Dir::Cache={lists}")
    run(*apt, "update")
    if not run("env", "-C", folder, *apt, "download", name):
        return None
    if not all(run("dpkg-deb", "-x", package, folder) for package in folder.glob("*.deb")):
        return None
    (folder / "done").touch()
    return folder


def _pip_wheel() -> Path:
    """Debian and Ubuntu ship Python without pip; a wheel of pip runs as it is."""
    import sysconfig

    places = [Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")]
    places += [Path("/usr/share/python-wheels"), Path("/usr/lib/python/wheels")]
    wheels = [wheel for place in places for wheel in place.glob("pip-*.whl")]
    if not wheels and (unpacked := unpack_debian_package("python3-pip-whl")):
        wheels = list(unpacked.rglob("pip-*.whl"))
    if not wheels:
        raise SystemExit(
            "judge: set-up needs pip; install your system's python3-venv or python3-pip"
        )
    return wheels[0]


def install(requirements: "list[str]", locked: bool) -> None:
    import fcntl
    import tempfile
    import venv
    import zipfile

    HOME.mkdir(parents=True, exist_ok=True)
    with (HOME / "python.lock").open("w") as lock, tempfile.TemporaryDirectory(dir=HOME) as pip:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not PYTHON.exists():
            venv.create(ENVIRONMENT, symlinks=True, clear=True)
        print(f"setting up, once: {', '.join(requirements)}", file=sys.stderr)
        with zipfile.ZipFile(_pip_wheel()) as wheel:
            wheel.extractall(pip)  # Python compiles each module of a zip twice
        options = ["-q", "--disable-pip-version-check", "--no-compile"]
        options += ["--constraint", str(LOCK)] if locked else []
        if not run(PYTHON, "-B", Path(pip, "pip"), "install", *options, *requirements):
            print("judge: set-up failed; it needs to reach a Python package index", file=sys.stderr)
            raise SystemExit(2)


def requirement_groups() -> "dict[str, list[str]]":
    import tomllib

    project = tomllib.loads(PROJECT.read_text())["project"]
    return {"core": project["dependencies"], **project["optional-dependencies"]}


def beside_executor_build(work: "Callable[[], None]") -> None:
    """The two long parts of a first run, side by side. The judge reports a failed build itself."""
    import contextlib
    from concurrent.futures import ThreadPoolExecutor

    from roundtable.execution.executor_build import executor_binary
    from roundtable.execution.processes import Processes
    from roundtable.support.cache import Cache
    from roundtable.support.paths import cache_folder

    processes = Processes()
    with contextlib.closing(Cache(cache_folder())) as cache, ThreadPoolExecutor(1) as pool:
        try:
            build = pool.submit(executor_binary, cache, processes, lambda _: None)
            work()
            if not build.done():
                print("building the executor, once", file=sys.stderr)
            build.exception()
        finally:
            processes.abort()


def _prepare(extras: "list[str]", needs_executor: bool) -> None:
    locked = "dev" in extras
    version = f"{zlib.crc32(PROJECT.read_bytes()):08x}-{sys.version_info[1]}"
    stamps = [ENVIRONMENT / f"has-{extra}-{version}" for extra in ("core", *extras)]
    stamps += [ENVIRONMENT / f"has-lock-{zlib.crc32(LOCK.read_bytes()):08x}"] if locked else []
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return

    def set_up() -> None:
        groups = requirement_groups()
        install([needed for extra in ("core", *extras) for needed in groups[extra]], locked)
        if locked:
            for earlier in ENVIRONMENT.glob("has-lock-*"):
                earlier.unlink(missing_ok=True)
        for stamp in stamps:
            stamp.touch()

    if needs_executor:
        beside_executor_build(set_up)
    else:
        set_up()


def _enter() -> None:
    if sys.executable == str(PYTHON):
        raise SystemExit(f"judge: {ENVIRONMENT} is damaged; delete it and run again")
    os.execv(PYTHON, [str(PYTHON), *sys.argv])


def main() -> int:
    program, *words = sys.argv[1:]
    inside = os.path.realpath(sys.prefix) == os.path.realpath(ENVIRONMENT)
    if not inside and PYTHON.exists():
        _enter()
    if sys.version_info[:2] < OLDEST_PYTHON:
        print("judge: needs Python 3.11 or later as python3", file=sys.stderr)
        return 2
    extras = [
        extra for flag, extra in _EXTRA_FOR_FLAG.items() if any(w.startswith(flag) for w in words)
    ]
    if words[:1] == ["site"]:
        extras = ["site"]
    if program in ("selftest", "tool"):
        extras = ["plot", "cluster", "site", "dev"]
    # Compiled modules halve the start-up. Kept in the cache, they leave the checkout untouched.
    sys.pycache_prefix, sys.dont_write_bytecode = str(HOME / "bytecode"), False
    try:
        _prepare(extras, needs_executor=sys.argv[1:3] in (["judge", "test"], ["selftest"]))
    except OSError as error:
        print(
            f"judge: cannot set up in {HOME}: {error.strerror}; set XDG_CACHE_HOME", file=sys.stderr
        )
        return 2
    if not inside:
        _enter()
    if program == "selftest":
        from dev import selftest

        return selftest.main(words)
    if program == "tool":
        from dev import tools

        return tools.main(words)
    if program == "bench":
        import dev.bench.main

        return dev.bench.main.main(words)
    from roundtable import cli

    return cli.main(words)


if __name__ == "__main__":
    try:
        raise SystemExit(main())
    except KeyboardInterrupt:  # while setting up, or before the judge has its own handler
        raise SystemExit(130) from None
