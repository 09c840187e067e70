import shutil

import pytest
from hypothesis import HealthCheck, settings

from roundtable.judging.engine import Engine
from roundtable.support.cache import Cache
from roundtable.support.paths import cache_folder
from support import ROOT, SUMS, write

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
SHARED_CACHE = str(cache_folder())


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test has its own folder, settings and progress. Builds are shared."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("ROUNDTABLE_CACHE", SHARED_CACHE)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "runner"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture
def sums():
    return write("sums", SUMS)


@pytest.fixture
def fresh_cache(tmp_path, monkeypatch):
    """Empty but for the executor, which takes long to build."""
    with Engine() as engine:
        entry = engine.executor_binary().parent
    fresh = Cache(tmp_path / "cache")
    fresh.root.mkdir(0o700, parents=True)
    shutil.copytree(entry, fresh.root / "entries" / entry.name)
    monkeypatch.setenv("ROUNDTABLE_CACHE", str(tmp_path / "cache"))
    return fresh.root
