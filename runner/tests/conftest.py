import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings

from support import COLLECTION, PATIENCE, ROOT, SUMS, write

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """The judge reads the collection's place on import, so this file imports it only later."""
    os.environ["ROUNDTABLE_PROBLEMS"] = str(COLLECTION)
    from roundtable.support.paths import cache_folder

    os.environ["ROUNDTABLE_CACHE"] = str(cache_folder())
    # A shell's background job ignores Ctrl-C, and so would every command that it starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Without compiled modules, each of a thousand commands would take twice as long to start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if not os.environ.get("PYTHONPYCACHEPREFIX"):
        os.environ["PYTHONPYCACHEPREFIX"] = str(cache_folder() / "bytecode")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test has its own folder, settings and progress. Builds are shared."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "runner"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def real_collection(monkeypatch):
    """Commands see problems/ in place of the fixture collection. Name single problems only."""
    monkeypatch.delenv("ROUNDTABLE_PROBLEMS")


@pytest.fixture(params=["namespaces", "plain"])
def sandbox(request, monkeypatch):
    if request.param == "plain":
        monkeypatch.setenv("ROUNDTABLE_NO_NAMESPACES", "1")


@pytest.fixture
def sums():
    return write("sums", SUMS)


@pytest.fixture(scope="module")
def tab():
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if path is None:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path, timeout=0).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        yield page


@pytest.fixture
def fresh_cache(tmp_path, monkeypatch):
    """Empty but for the executor and the matcher, which take long to build."""
    from roundtable.execution.executor_build import matcher_binary
    from roundtable.judging.engine import Engine
    from roundtable.support.cache import Cache

    with Engine() as engine:
        built = engine.executor_binary(), matcher_binary(engine.cache, engine.processes, print)
    fresh = Cache(tmp_path / "cache")
    fresh.root.mkdir(0o700, parents=True)
    for entry in (binary.parent for binary in built):
        shutil.copytree(entry, fresh.root / "entries" / entry.name)
    monkeypatch.setenv("ROUNDTABLE_CACHE", str(tmp_path / "cache"))
    return fresh.root
