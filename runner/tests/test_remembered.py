"""A rerun reads problem.yaml and workspace.yaml from the cache, and never a stale copy."""

import pytest

from roundtable.support.errors import JudgeError
from roundtable.support.remembered import remembered
from roundtable.support.schema import Document
from support import adder, edit, judge, result_of, write


def test_a_value_is_computed_once(fresh_cache):
    assert [remembered("key", lambda value=value: [value]) for value in (1, 2)] == [[1], [1]]


def test_a_cache_that_cannot_be_used_only_costs_time(monkeypatch):
    monkeypatch.setenv("ROUNDTABLE_CACHE", str(write(".", {"file": ""}) / "file"))
    assert [remembered("key", lambda value=value: [value]) for value in (1, 2)] == [[1], [2]]


def test_a_faulty_file_is_named_wherever_its_text_was_seen_before():
    folder = write(".", {"one.yaml": "a: [", "two.yaml": "a: ["})
    for name in ("one.yaml", "two.yaml"):
        with pytest.raises(JudgeError, match=name):
            Document.load_cached(folder / name)


def test_a_rerun_spares_the_parser_until_the_file_changes():
    cases = {"data/secret/1.in": "1 2\n", "data/secret/1.ans": "3.0\n"}
    write("sum", {"problem.yaml": "version: 1\ntitle: Sum\ncompare: tokens\n", **cases})
    write(".", {"a.c": adder()})
    assert result_of("sum", "a.c")["verdict"] == "WA"
    rerun = judge("test", "sum", "a.c", status=1, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert " msgspec\n" in rerun.stderr
    assert " yaml\n" not in rerun.stderr
    edit("sum/problem.yaml", "tokens", "{float: 0.001}")
    assert result_of("sum", "a.c")["verdict"] == "AC"
