"""The YAML files that people write: what loads, what is refused, and the editors' schemas."""

import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import jsonschema
import pytest
from ruamel.yaml import YAML

from dev import schemas
from roundtable.authoring.holes import with_recipe
from roundtable.building.known_languages import KNOWN, Language
from roundtable.building.languages_file import read_languages
from roundtable.grading.assignment import load_assignment
from roundtable.loaders import targets
from roundtable.loaders.checking import COMPARISONS
from roundtable.loaders.shared_keys import Compare
from roundtable.model.problem import Limits, Recipe
from roundtable.support.errors import JudgeError
from support import ROOT, SUMS, write

HEAD = "version: 1\ntitle: Sums\n"
DATA = {"data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n"}


def load(path):
    return targets.load(Path(path), Path)


def problem(text):
    return load(write("p", DATA | {"problem.yaml": text, "generator.cpp": "", "wrong/a.cpp": ""}))


def assignment(text):
    write("sums", SUMS)
    return load_assignment(
        str(write(".", {"hw.yaml": text}) / "hw.yaml"), lambda path, _: load(path)
    )


def refused(loader, text):
    with pytest.raises(JudgeError) as caught:
        loader(text)
    return str(caught.value)


@pytest.mark.parametrize("title", ["no", "007", "1.10", "1e3", "NULL", "2026-03-31", "1:30", "="])
def test_a_scalar_keeps_its_spelling(title):
    assert problem(f"version: 1\ntitle: {title}").about.title == title


@pytest.mark.parametrize(
    "text",
    [
        "limits: {time: 3, memory: 64}\ntags: [a]",
        "limits: {time: '3', memory: 64.0, output: }\ntags: a\ngroups:\ncompare: ~",
        "limits:\n\xa0\xa0time: 3\n\xa0\xa0memory: 064\ntags: [a]",
        "limits: {time: 3e0, memory: !!int 64}\ntags: [a]\n---\n---\n",
        "limits: {<<: {time: 9, memory: 64}, time: 3}\ntags: [a]",
        "ref: &x b\nurl: &x a\nlimits: {time: 3, memory: 64}\ntags: [*x]",
    ],
)
def test_every_spelling_loads_alike(text):
    found = problem(HEAD + text)
    assert found.about.tags == ("a",)
    # Stored grading results are keyed by this text, so 3.0 must not become 3.
    assert repr(found.limits) == "Limits(time=3.0, memory=64, output=64)"


def test_each_comparison_can_be_written():
    assert set(get_args(get_args(Compare)[0])) == set(COMPARISONS)
    for written, error in (("1e-6", "1e-06"), ("1", "1.0")):
        found = problem(HEAD + f"compare: {{float: {written}}}").checking.comparison
        assert (repr(found.absolute), repr(found.relative)) == (error, error)


FAULTS = {
    "limts: {}": "unknown key limts; did you mean limits?",
    "limits: {tme: }": "limits: unknown key tme; did you mean time?",
    "limits: 2": "limits: expected lines of the form `key: value`",
    "limits: {time: 0}": "limits: time: 0 is not a number from 0.001 to 3600",
    "limits: {time: nan}": "limits: time: nan is not a number from 0.001 to 3600",
    "limits: {memory: 1.5}": "limits: memory: 1.5 is not a whole number from 1 to 1048576",
    "difficulty: 6": "difficulty: 6 is not a whole number from 1 to 5",
    "url: [a]": "url must be one piece of text",
    "tags: [a, [b]]": "tags, item 2 must be one piece of text",
    "compare: exat": (
        "compare: exat is not one of tokens, exact, ignore-case, numbers, contains, regex; "
        "did you mean exact?"
    ),
    "compare: {}": "compare: needs float, absolute or relative",
    "tests: {a: {size: 1}, b: {seed: 1}}": "tests: b: the key size is missing",
    "groups: {name: a}": "groups must be a list",
    "groups: [{name: a, cases: b}]": "groups, item 1: the key points is missing",
    "verdicts: {wrong/a.cpp: X}": "verdicts: wrong/a.cpp: X is not one of AC, WA, TLE, MLE, "
    "OLE, RE, CE",
}
FAULTS_THAT_NO_SCHEMA_SEES = {
    'url: "a\\0"': "url must be one piece of text",
    "tests: {a: {size: 101}}": "tests: a: size: 101 is above max_size, 100",
    "title: Again": "line 3: the key title appears twice",
    "[a]: b": "line 3: a key must be plain text",
    "tags: *star": "line 3: put *star in quotes",
    "tags: &a [*a]": "line 3: put *a in quotes",
    "---\na: b": "holds several documents; remove the `---` between them",
}


@pytest.mark.parametrize(("text", "message"), (FAULTS | FAULTS_THAT_NO_SCHEMA_SEES).items())
def test_a_fault_is_named_with_its_file_and_key(text, message):
    assert refused(problem, HEAD + text) == f"p/problem.yaml: {message}"


@pytest.mark.parametrize("loader", [problem, assignment])
def test_a_newer_version_is_reported_before_any_other_fault(loader):
    message = refused(loader, "title: [a]\nnovelty: 1\nversion: 2")
    assert message.endswith("format version 2 needs a newer Roundtable")


@pytest.mark.parametrize("level", ["[*k{0}, *k{0}]", "{{<<: [*k{0}, *k{0}]}}"])
def test_a_file_that_expands_hugely_is_refused(level):
    levels = "".join(f"k{n + 1}: &k{n + 1} {level.format(n)}\n" for n in range(20))
    assert "too large" in refused(problem, HEAD + "k0: &k0 {a: b}\n" + levels)


@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_deep_nesting_is_refused(opening):
    message = refused(problem, HEAD + "tags:\n  " + opening * 100_000)
    assert message.startswith("p/problem.yaml: line 4: ")
    assert "nest" in message  # some releases of libyaml say it first, in their own words


def test_an_assignment_takes_short_forms():
    found = assignment(
        "name: 007\nlate_penalty: 20%\nproblems:\n- sums\n"
        "- {problem: sums, name: 1.10, weight: 0, files: a*, limits: {time: 1}}"
    )
    assert (found.name, found.late_policy.percent) == ("007", 20)
    assert [(task.name, task.weight, task.patterns) for task in found.tasks] == [
        ("sums", 100, ()),
        ("1.10", 0, ("a*",)),
    ]
    assert found.tasks[1].problem.limits == Limits(1)


def test_the_values_of_unused_keys_are_not_judged():
    folder = write("q", DATA | {"problem.yaml": HEAD + "generator: {small_size: 0}"})
    assert load(folder).programs.generator is None
    text = f"file: a.c\nproblem: {folder.resolve()}\ncompare: fuzzy"
    assert load(write("w", {"workspace.yaml": text})).about.title == "Sums"


def test_a_workspace_takes_yes_for_true():
    folder = write("w", {"workspace.yaml": "file: a.c\ninteractive: Yes"})
    assert load(folder).checking.interactive is True


def test_a_language_changes_only_the_keys_that_are_written():
    text = "languages:\n  c: {compile: , run: tcc -run}\n  js: {extensions: js, run: [node, a b]}"
    ours = {language.key: language for language in KNOWN}
    assert read_languages(write(".", {"l.yaml": text}) / "l.yaml", ours) == {
        "c": ours["c"]._replace(compile=(), run=("tcc", "-run")),
        "js": Language("js", "js", (".js",), run=("node", "a b")),
    }


def test_a_folder_of_tests_needs_no_yaml_library():
    write("sums", SUMS)
    script = (
        "import sys, pathlib, roundtable.cli, roundtable.commands.test\n"
        "from roundtable.loaders import targets\n"
        "targets.load(targets.locate_one('sums'), pathlib.Path)\n"
        "print(sorted({'yaml', 'msgspec', 'ruamel'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize(
    "wanted",
    [
        "# top\n---\ntitle: 007   # why\ntests:  # plan\n    NEW\n    a: {size: 1}  # one\n\n"
        "# next\ninvalid:\n- \"0\\n\"\n- 'x'\n---\n",
        'title: no\ninvalid:\n  - "1\\n"\ntests:\n  NEW\n',
        "title: Sums\ntests: {NEW, a: {size: 1}}\n",
    ],
)
def test_saving_a_hole_changes_nothing_else(wanted):
    before = wanted.replace("    NEW\n", "").replace("tests:\n  NEW\n", "").replace("NEW, ", "")
    edited = with_recipe(Path("problem.yaml"), before, "hole-1", Recipe(7, 50, "wide"))
    assert edited == wanted.replace("NEW", "hole-1: {size: 50, shape: wide, seed: 7}")


def test_a_hole_is_not_saved_if_another_value_would_change():
    text = "tests: &both {}\nverdicts: *both\n"
    with pytest.raises(JudgeError, match=r"by hand: hole-1: \{size: 50, seed: 7}"):
        with_recipe(Path("problem.yaml"), text, "hole-1", Recipe(7, 50))


def editor_accepts(kind, text):
    """Editors read YAML 1.2, in which a date is text."""
    parser = YAML(typ="safe")
    schema = json.loads((schemas.FOLDER / f"{kind}.schema.json").read_text())
    values = json.loads(json.dumps(parser.load(text), default=str))
    return jsonschema.Draft202012Validator(schema).is_valid(values)


@pytest.mark.parametrize(("name", "struct"), schemas.FORMATS.items())
def test_the_schemas_are_current(name, struct):
    text = (schemas.FOLDER / name).read_text()
    assert text == schemas.schema_text(struct), "run `python -m dev.schemas` in runner/"
    jsonschema.Draft202012Validator.check_schema(json.loads(text))


def test_real_files_satisfy_the_schemas():
    problems = sorted(ROOT.glob("problems/*/*/problem.yaml"))
    for path in problems[:: 1 + len(problems) // 60]:
        assert editor_accepts("problem", path.read_text()), path
    assert editor_accepts("problem", "version: 1\ntitle: 1984\ntags: a\ngroups:\nurl: true")
    assert editor_accepts("assignment", (ROOT / "testdata/class/assignment.yaml").read_text())
    assert editor_accepts("assignment", "due: 2026-03-31\nlate_penalty: 20\nproblems: [a]")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *(("problem", HEAD + text) for text in FAULTS),
        ("problem", "version: 1"),
        ("problem", "version: 2\ntitle: Sums"),
        ("assignment", "name: Homework"),
        ("assignment", "problems: sums"),
        ("assignment", "problems: [{problem: sums, wieght: 1}]"),
        ("assignment", "problems: [{problem: sums, weight: -1}]"),
    ],
)
def test_faulty_files_do_not_satisfy_the_schemas(kind, text):
    assert not editor_accepts(kind, text)
