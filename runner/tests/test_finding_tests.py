"""Every file that looks like a test is run or named."""

import itertools
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folders import folder_of, load, pairs_of, unused_in
from roundtable.loaders import targets
from roundtable.support.errors import JudgeError
from support import SUMS, adder, grade, judge, judged, result_of, write, zipped

PROBLEM = {
    "problem.yaml": "version: 1\ntitle: Sum\n",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
}
WORKSPACE = {"workspace.yaml": "file: main.c\n", "tests/1.in": "1 2\n", "tests/1.ans": "3\n"}


LAYOUTS = [  # input, answer, case name
    ("task.in.{}a", "task.out.{}a", "task.in.{}a"),
    ("task/task.dummy.in.{}", "task/task.dummy.out.{}", "task/task.dummy.in.{}"),
    ("task.{}a.in", "task.{}a.out", "task.{}a"),
    ("task.in.{}-b", "task.out.{}-b", "task.in.{}-b"),
    ("task{}.in.a", "task{}.out.a", "task{}.in.a"),
    ("task{}.in.c", "task{}.out.c", "task{}.in.c"),
    ("task.in{}", "task.out{}", "task.in{}"),
    ("in/{}.txt", "out/{}.txt", "{}"),
    ("in/max_out_{}.txt", "out/max_out_{}.txt", "max_out_{}"),
    ("in/input{}", "out/input{}", "input{}"),
    ("in/{}.in", "out/{}.in", "{}"),
    ("in/n={}.v2.big", "out/n={}.v2.big", "n={}.v2.big"),
    ("in/{}.txt", "out/{}.out", "{}"),
    ("in/random_0{}.in", "out/random_0{}.out", "random_0{}"),
    ("I.{}", "O.{}", "I.{}"),
    ("task.{}.in", "task.{}.out", "task.{}"),
    ("input/input{}.txt", "output/output{}.txt", "input{}"),
    ("input/inputX{}.txt", "output/outputX{}.txt", "inputX{}"),
    ("tests/0{}", "tests/0{}.a", "tests/0{}"),
    ("A_input{}.txt", "A_output{}.txt", "A_input{}"),
    ("test/sample-{}.in", "test/sample-{}.out", "sample-{}"),
    ("Test0{}/SUM.INP", "Test0{}/SUM.OUT", "Test0{}/SUM.INP"),
    ("input{}.csv", "output{}.csv", "input{}.csv"),
    ("{}/in", "{}/out", "{}/in"),
    ("a/b/c/d/e/f/{}.in", "a/b/c/d/e/f/{}.ans", "a/b/c/d/e/f/{}"),
]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout[0])
@pytest.mark.parametrize("pack", [write, zipped])
def test_each_layout_is_read_whole_and_a_missing_file_is_named(layout, pack):
    cases = [[pattern.format(number) for pattern in layout] for number in (1, 2, 10)]
    files = {name: name for case in cases for name in case[:2]} | {"README.md": ""}
    problem = load(pack("whole.zip", files))
    assert pairs_of(problem) == {name: (input_, answer) for input_, answer, name in cases}
    assert not problem.unused
    for side in (0, 1):
        kept = {name: text for name, text in files.items() if name != cases[1][side]}
        try:
            said = str(load(pack(f"half{side}.zip", kept)).unused)
        except JudgeError as error:
            said = str(error)
        assert cases[1][1 - side] in said


def test_lettered_tests_are_all_run():
    values = {"dummy.{}.1": 2, "{}.1a": 3, "{}.1b": 10}
    for name, value in values.items():
        write(
            "t",
            {
                f"twice.{name.format('in')}": str(value),
                f"twice.{name.format('out')}": str(2 * value),
            },
        )
    result = result_of("t", write(".", {"wrong.py": "print(4)"}) / "wrong.py")
    assert [case["verdict"] for case in result["cases"]] == ["AC", "WA", "WA"]


@pytest.mark.parametrize(
    "names",
    [
        ("a.in", "a.ans", "A.in", "A.ans"),
        ("a.in", "a.out", "b.in", "b.out"),
        ("max_in.in", "max_in.ans", "max_out.in", "max_out.ans"),
        ("in/x_in.txt", "out/x_in.txt", "in/x_out.txt", "out/x_out.txt"),
        ("in/1.md", "out/1.md", "in/2.c", "out/2.c"),
        ("T.IN.B", "T.OUT.B", "T.IN.C", "T.OUT.C"),
        ("in/1.1", "out/1.1", "in/1.2", "out/1.2"),
    ],
)
def test_similar_names_are_not_mixed_up(names):
    problem = load(folder_of(*names))
    assert set(pairs_of(problem).values()) == {names[:2], names[2:]}


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["1.ANS"], "two different answers"),
        (["1.expected"], "two different answers"),
        (["1.in.txt"], "two different inputs"),
        (["1.IN"], "two different inputs"),
        (["2.in.gz", "2.ans.gz"], "compressed test file"),
        (["task.in.2b"], "task.in.2b: a test file without an answer"),
        (["in/big.txt"], "big.txt: a test file without an answer"),
        (["d/" * 21 + "2.in"], "nest more than 20 deep"),
    ],
)
def test_doubtful_files_are_refused(extra, message):
    with pytest.raises(JudgeError, match=message):
        load(folder_of("1.in", "1.ans", *extra))


@pytest.mark.parametrize(
    "extra",
    [
        "1.out",
        "1.in.bak",
        "1.in.gz",
        "input.txt",
        "more.zip",
        "7.txt",
        "x.stdin",
        "biginput.txt",
        ".2.in",
    ],
)
def test_harmless_files_are_named(extra):
    problem = load(folder_of("1.in", "1.ans", "notes.txt", "main.c", "1.in~", "._1.in", extra))
    assert (pairs_of(problem), unused_in(problem)) == ({"1": ("1.in", "1.ans")}, {extra})


def test_pairs_of_documents_are_named_and_parts_of_a_program_are_no_tests():
    pairs = ("input2.html", "output2.html", "input/mod.rs", "output/mod.rs")
    problem = load(folder_of("1.in", "1.ans", "input.py", "output.py", *pairs))
    assert (list(pairs_of(problem)), unused_in(problem)) == (["1"], set(pairs))


def test_a_stray_a_out_yields_to_the_answer():
    assert pairs_of(load(folder_of("A.in", "A.out", "a.out"))) == {"A": ("A.in", "A.out")}


def test_what_tools_leave_is_not_a_test():
    folder_of("1.in", "1.ans", "env/pyvenv.cfg", "env/x.in", "node_modules/y/2.out", ".git/index")
    problem = load(write("t", {"main.out": b"\x7fELF", "a.out": b"\x7fELF"}))
    assert (list(pairs_of(problem)), problem.unused) == (["1"], ())


def test_links_to_folders_are_followed_once():
    folder_of("1.in", "1.ans", "own/3.in", "own/3.ans", ".old/4.in")
    links = {"more": folder_of("2.in", "2.ans", at="far").absolute(), "up": "..", "again": "own"}
    for name, target in (links | {"gone": "nowhere"}).items():
        os.symlink(target, f"t/{name}")
    problem = load("t")
    assert list(pairs_of(problem)) == ["1", "more/2", "own/3"]
    assert unused_in(problem) == {"up/", "again/", "gone", ".old"}


def test_a_folder_that_cannot_be_read_is_refused(monkeypatch):
    def scandir(path, real=os.scandir):
        if str(path).endswith("/locked"):  # root could read it despite its mode
            raise PermissionError(13, "Permission denied")
        return real(path)

    folder_of("1.in", "1.ans", "locked/2.in")
    monkeypatch.setattr(os, "scandir", scandir)
    with pytest.raises(JudgeError, match="locked: Permission denied"):
        load("t")


def test_the_working_files_of_polygon_and_library_checker_are_no_tests():
    own_tests = ("files/tests/checker-tests/01", "files/tests/checker-tests/01.a")
    assert list(pairs_of(load(folder_of("tests/01", "tests/01.a", *own_tests)))) == ["tests/01"]
    files = {"in/example_00.in": "1", "out/example_00.out": "2", "gen/example_00.in": "1"}
    problem = load(write("library", files))
    assert (list(pairs_of(problem)), unused_in(problem)) == (["example_00"], {"gen/example_00.in"})


def test_unused_files_are_reported_by_test_and_grade(sums):
    write(".", {"sums/2.out": "0", "class/ada.py": "print(sum(map(int, input().split())))"})
    for words in (("test", sums, "class/ada.py"), ("grade", sums, "class", "--out", "out")):
        assert "sums: not used: 2.out (the case has another answer" in judge(*words).stderr
        [entry] = judged(*words)["unused_files"]
        assert (entry["problem"], entry["file"]) == ("sums", "2.out")


def test_submissions_among_the_tests_bring_no_tests():
    files = {"class/ada/main.c": adder(), "class/ada/9.in": "1 1", "class/ada/9.ans": "7"}
    write("sums", SUMS | files | {"class/bo/main.c": adder()})
    assert grade(submissions="sums/class")["bo"]["score"] == "100"


def test_a_problem_folder_uses_or_names_all_of_its_data():
    used = ("secret/2.in", "secret/2.out", "secret/big/3.in", "secret/big/3.ans")
    folder_of(*(f"data/{name}" for name in used), "data/sample/1.out", "tests/5.in", "tests/5.ans")
    problem = load(write("t", PROBLEM))
    assert list(pairs_of(problem)) == ["sample/1", "secret/2", "secret/big/3"]
    assert pairs_of(problem)["secret/2"][1] == "data/secret/2.out"
    assert unused_in(problem) == {"data/sample/1.out", "tests/5.in", "tests/5.ans"}


@pytest.mark.parametrize(
    "names",
    [
        ("2.in", "2.ans"),
        ("hidden/2.in", "hidden/2.ans"),
        ("secret/input2.txt", "secret/output2.txt"),
        ("secret/2.in", "secret/2.ANS"),
    ],
)
def test_a_problem_folder_refuses_cases_that_it_would_skip(names):
    folder_of(*names, at="t/data")
    with pytest.raises(JudgeError, match="would not be used"):
        load(write("t", PROBLEM))


def test_a_package_and_a_workspace_name_misplaced_tests():
    folder_of("data/secret/2.out", "data/more/3.in", "data/invalid_input/4.in")
    package = load(write("t", PROBLEM | {"problem.yaml": "name: Sum\n"}))
    assert unused_in(package) == {"data/secret/2.out", "data/more/3.in"}
    folder_of("test/2.in", "test/2.out", "tests/1.out", "in.txt", at="w")
    assert unused_in(load(write("w", WORKSPACE))) == {"test/2.in", "test/2.out", "tests/1.out"}


def test_tests_beside_problem_folders_are_not_skipped():
    write("week/first", PROBLEM)
    assert [path.name for path in targets.locate("week")] == ["first"]
    folder_of("1.in", "1.ans", at="week/second")
    with pytest.raises(JudgeError, match=r"second/1\.in: a test beside problems such as first"):
        targets.locate("week")


def _renamed(name, how):
    folder, slash, base = name.rpartition("/")
    return how.format(path=name, upper=name.upper(), folder=folder + slash, base=base)


RENAMES = (
    *("{upper}", "{path}.txt", "{path}.bak", "{path}.gz", "{path}.v2", "{path} (1)"),
    *("{folder}Copy of {base}", "{folder}old/{base}", "more/{path}", "a/b/c/d/e/f/{path}"),
)
STRAYS = (
    *("notes.txt", "a.out", "main.cpp", "input.txt", "output.txt", "in/README.md", "out/log"),
    *("77.in", "78.out", "in/79.txt", "tests/080", ".DS_Store", "__MACOSX/._1.in", "old.zip"),
)
_CASE = st.tuples(st.sampled_from(LAYOUTS), st.sampled_from(["", "", "sample/", "in/", "x/y/"]))
_CHANGE = st.tuples(
    st.integers(0, 3),
    st.sampled_from([(0,), (1,), (0, 1), (0, 1)]),
    st.sampled_from(RENAMES),
    st.booleans(),
)
_FOLDERS = itertools.count()


@settings(max_examples=300)
@given(
    st.lists(_CASE, min_size=1, max_size=4),
    st.lists(_CHANGE, max_size=2, unique_by=lambda change: change[0]),
    st.sets(st.sampled_from(STRAYS), max_size=2),
)
def test_no_test_is_lost_in_silence_or_paired_wrongly(cases, changes, strays):
    files = {}
    for number, (layout, place) in enumerate(cases, 1):
        for side in (0, 1):
            name = place + layout[side].format(number)
            names = [name]
            for position, sides, how, copied in changes:
                if position == number - 1 and side in sides:
                    names = [_renamed(name, how), *([name] if copied else [])]
            files |= dict.fromkeys(names, f"{number} {side}")
    folder = write(f"t{next(_FOLDERS)}", dict.fromkeys(strays, "stray") | files)
    try:
        problem = load(folder)
    except JudgeError as error:
        said = str(error)
        assert "several problems" in said or any(name in said for name in (*files, *strays))
        return
    used = set()
    for case in problem.cases:
        number, side = case.input.read_text().partition(" ")[::2]
        if number != "stray" or case.answer.read_text() != "stray":
            assert (side, case.answer.read_text()) == ("0", f"{number} 1")
        used |= {str(path.relative_to(problem.path)) for path in (case.input, case.answer)}
    assert files.keys() <= used | unused_in(problem)
