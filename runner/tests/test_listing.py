"""Topics, tracks, the index pages, and refreshing the collection's pasted templates."""

import shutil
from pathlib import Path

import pytest

from roundtable.loaders import collection, targets
from roundtable.loaders.collection_faults import collection_faults
from roundtable.loaders.problem_file import read_about
from roundtable.loaders.topics import read_syllabus
from roundtable.reports import index_pages
from support import ROOT, edit, judge, judged, refusal, write

SHIPPED = ROOT / "problems"
TOPICS = """version: 1
topics:
  sums: {title: Adding up, summary: Start here.}
  paths: {title: Paths}
tags: [easy, graphs]
tracks:
  tour:
    title: A tour
    sections:
      - {title: Uphill, problems: [maze, total]}
      - {title: Downhill, problems: [walk]}
  short: {title: Short, problems: [prefix]}
"""


def problem(label, difficulty=1, ref=None, tags="easy"):
    name = Path(label).name
    about = f"title: {name.title()}\nref: {ref or f'own-{name}'}\njudge: Roundtable\n"
    rest = f"difficulty: {difficulty}\ntechnique: a | b\ntags: [{tags}]\n"
    write(
        Path("set", label),
        {
            "problem.yaml": f"version: 1\n{about}{rest}",
            "README.md": f"# About {name}\n",
            "solution.cpp": "int main() {}\n",
            "data/sample/1.in": "\n",
            "data/sample/1.ans": "\n",
        },
    )


@pytest.fixture
def small(monkeypatch):
    """Neither the alphabet nor difficulty gives the order of its topics or of its tracks."""
    problem("sums/total")
    problem("sums/prefix", 2)
    problem("paths/walk", tags="easy, graphs")
    problem("paths/maze", 3, tags="graphs")
    root = write("set", {"topics.yaml": TOPICS}).absolute()
    monkeypatch.setenv("ROUNDTABLE_PROBLEMS", str(root))
    return root


@pytest.fixture
def attempts(tmp_path):
    def record(**verdicts):
        lines = (f'{{"problem": "{name}", "verdict": "{got}"}}\n' for name, got in verdicts.items())
        write(tmp_path, {"data/roundtable/progress.jsonl": "".join(lines)})

    return record


@pytest.fixture
def shipped(monkeypatch):
    monkeypatch.setattr(collection, "PROBLEMS", SHIPPED)
    syllabus = read_syllabus(SHIPPED)
    return collection.in_practice_order(collection.entries(), syllabus), syllabus


def names(*flags):
    return [row["name"] for row in judged("list", *flags)["problems"]]


def lines(*flags):
    return [" ".join(line.split()) for line in judge("list", *flags).stdout.splitlines()]


def test_the_collection_agrees_with_its_topics_file(shipped):
    assert shipped[1].path
    assert collection_faults(*shipped) == []


def test_the_collections_index_pages_are_true(shipped):
    for path, text in index_pages.pages(SHIPPED, *shipped).items():
        assert path.read_text() == text, "run `judge list --write-index`"


@pytest.mark.parametrize(
    "text",
    [
        "title: T\ntags:\n- a\ntests:\n  title: {size: 1}\n\n# so\ninvalid:\n- x\n",
        "tests:\n  one: {size: 1}\ntitle: T\ntags: [a]\n",
        "title: T\ngenerator:\n  shapes: &both [a]\ntags: *both\ninvalid: [x]",
        "title: T\r\ntests:\r\n  one: {size: 1}\r\n\r\ntags: [a]\r\ninvalid: [x]\r\n",
    ],
)
def test_a_listing_finds_the_metadata_wherever_the_test_plan_stands(text):
    Path("problem.yaml").write_bytes(text.encode())
    about = read_about(Path("problem.yaml"))
    assert (about.title, about.tags) == ("T", ("a",))


def test_the_cses_track_holds_every_cses_problem_and_no_other(shipped):
    entries, syllabus = shipped
    from_cses = {entry.name for entry in entries if entry.about.judge == "CSES"}
    assert set(syllabus.tracks["cses"].problem_names) == from_cses


def features(entry):
    loaded = targets.load(entry.path, Path)
    settings = (entry.path / "problem.yaml").read_text()
    used = {
        "checker": (entry.path / "checker.cpp").exists(),
        "interactor": (entry.path / "interactor.cpp").exists(),
        "driver": entry.about.signature,
        "groups": "\ngroups:" in settings,
        "a comparison of its own": "\ncompare:" in settings,
        "pasted templates": "// BEGIN TEMPLATE" in loaded.programs.solution.read_text(),
        "cases by hash": any(case.input is None for case in loaded.cases),
        "Korean pages": (entry.path / "README.ko.md").exists(),
    }
    return {feature for feature, present in used.items() if present}


def test_the_core_track_uses_every_feature_that_any_problem_does(shipped):
    entries, syllabus = shipped
    core = collection.on_track(entries, syllabus.tracks["core"])
    assert set().union(*map(features, core)) == set().union(*map(features, entries))


def test_the_bare_listing_is_an_overview_with_progress(small, attempts):
    attempts(total="AC", maze="WA")
    assert lines() == [
        "topic title solved next",
        "sums Adding up 1 of 2 prefix",
        "paths Paths 0 of 2 maze",
        "",
        "track title solved next",
        "tour A tour 1 of 3 maze",
        "short Short 0 of 1 prefix",
        "",
        "For the problems: judge list TOPIC, --track NAME or --all",
        "1 of 4 solved; next: judge start maze",
    ]


def test_bare_json_lists_every_problem_by_difficulty_then_topic(small):
    listed = judged("list")
    assert [row["name"] for row in listed["problems"]] == ["total", "walk", "prefix", "maze"]
    assert listed["next"] == "total"
    assert listed["problems"][1] == {
        "name": "walk",
        "topic": "paths",
        "title": "Walk",
        "ref": "own-walk",
        "judge": "Roundtable",
        "url": "",
        "difficulty": 1,
        "technique": "a | b",
        "tags": ["easy", "graphs"],
        "signature": "",
        "state": "new",
    }


@pytest.mark.parametrize(
    "flags",
    ["--all", "paths", "--tag graphs", "--judge roundtable", "--difficulty 3", "--unsolved"],
)
def test_any_filter_shows_rows(small, flags):
    assert "maze paths 3 Roundtable" in lines(*flags.split())


def test_a_track_has_its_own_order_and_next_follows_it(small, attempts):
    assert judged("list", "--track", "tour")["next"] == "maze"
    attempts(maze="AC")
    assert lines("--track", "tour")[1:] == [
        "-- Uphill",
        "maze paths 3 Roundtable solved",
        "total sums 1 Roundtable",
        "-- Downhill",
        "walk paths 1 Roundtable",
        "1 of 3 solved; next: judge start total",
    ]
    assert lines("--track", "short")[1] == "prefix sums 2 Roundtable"
    rows = judged("list", "--track", "Tour", "--tag", "graphs")["problems"]
    assert [(row["name"], row["section"]) for row in rows] == [
        ("maze", "Uphill"),
        ("walk", "Downhill"),
    ]


def test_a_track_that_is_unknown_or_incomplete_is_refused(small):
    assert "no track tuor; did you mean tour?" in refusal("list", "--track", "tuor")
    shutil.rmtree(small / "paths/walk")
    assert "topics.yaml: the track tour names walk" in refusal("list", "--track", "tour")
    assert "tour A tour 0 of 2 maze" in lines()


def test_a_collection_needs_no_topics_file(small):
    (small / "topics.yaml").unlink()
    assert names() == ["walk", "total", "prefix", "maze"]
    assert lines()[1:3] == ["paths paths 0 of 2 walk", "sums sums 0 of 2 total"]
    assert "has no tracks" in refusal("list", "--track", "tour")
    assert len(judged("list", "--write-index")["written"]) == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version: 1", "version: 2", "newer Roundtable"),
        ("summary:", "sumary:", "sumary"),
        ("{title: Paths}", "{summary: Paths}", "title"),
        (", problems: [prefix]", "", "either problems or sections"),
        ("title: A tour", "title: A tour\n    problems: [maze]", "either problems or sections"),
    ],
)
def test_a_bad_topics_file_is_named_with_the_cause(small, old, new, cause):
    edit(small / "topics.yaml", old, new)
    said = refusal("list")
    assert "topics.yaml" in said
    assert cause in said


def test_every_fault_is_reported_and_no_page_is_written(small):
    problem("path/total", ref="second-total")
    problem("sums/again", ref="OWN-walk", tags="graph")
    problem("sums/paths")
    edit(small / "topics.yaml", "[prefix]", "[prefix, mazes, prefix]")
    edit(small / "topics.yaml", "topics:\n", "topics:\n  trees: {title: Trees}\n")
    _, *faults = refusal("list", "--write-index").splitlines()
    assert sorted(map(str.strip, faults)) == [
        "own-walk is the name or ref of paths/walk and sums/again",
        "path: not a topic in topics.yaml; did you mean paths?",
        "paths is the name or ref of sums/paths and the topic paths",
        "sums/again: the tag graph is not in topics.yaml; did you mean graphs?",
        "topics.yaml: the topic trees has no problems",
        "topics.yaml: the track short names mazes, which is not a problem; did you mean maze?",
        "topics.yaml: the track short names prefix 2 times",
        "total is the name or ref of path/total and sums/total",
    ]
    assert not (small / "README.md").exists()


def test_one_command_rewrites_the_pages_that_are_stale(small):
    pages = ["set/README.md", "set/sums/README.md", "set/paths/README.md"]
    assert judged("list", "--write-index")["written"] == pages
    front = (small / "README.md").read_text()
    assert front == judge("list", "--index").stdout
    assert "| [Adding up](sums) | 2 | Start here. |" in front
    assert "**Uphill:** [maze](paths/maze), [total](sums/total)" in front
    row = r"| [maze](maze) | Maze | our own | 3 | a \| b |"
    assert row in (small / "paths/README.md").read_text()
    edit(small / "paths/maze/problem.yaml", "difficulty: 3", "difficulty: 4")
    assert judged("list", "--write-index")["written"] == ["set/paths/README.md"]


def test_a_page_that_a_person_wrote_is_kept(small):
    write(small, {"paths/README.md": "My notes\n"})
    assert "paths/README.md: not a generated page" in refusal("list", "--write-index")
    assert (small / "paths/README.md").read_text() == "My notes\n"


@pytest.mark.parametrize("target", ["paths", "set/paths"])
def test_a_topic_with_its_page_is_still_a_target(small, target):
    judge("list", "--write-index")
    results = judged("test", target, "-j", 1, status=0)["results"]
    assert sorted(result["problem"] for result in results) == ["maze", "walk"]


def test_an_edit_shows_at_once_and_a_faulty_file_is_named(small):
    assert "About maze" in judge("show", "own-maze").stdout
    edit(small / "paths/maze/problem.yaml", "own-maze", "new-maze")
    assert "About maze" in judge("show", "new-maze").stdout
    edit(small / "paths/maze/problem.yaml", "difficulty: 3", "difficulty: 9")
    assert "maze/problem.yaml" in refusal("list")


def test_listing_needs_no_cache(small, monkeypatch):
    monkeypatch.setenv("ROUNDTABLE_CACHE", str(small / "topics.yaml"))
    assert names("sums") == ["total", "prefix"]


STALE = "// BEGIN TEMPLATE fenwick.hpp\nold\n// END TEMPLATE\nint main() {}\n"


def test_one_command_refreshes_every_stale_copy(small):
    stale = ["paths/maze/solution.cpp", "paths/maze/approaches/a.cpp", "sums/total/solution.cpp"]
    kept = {"paths/maze/wrong/b.cpp": STALE, "paths/maze/brute.cpp": '#include "fenwick.hpp"\n'}
    write(small, dict.fromkeys(stale, STALE) | kept)
    current = small / "paths/walk/solution.cpp"
    before = current.stat().st_ino
    assert judge("bundle", "--in-place", "--all").stderr.splitlines() == [
        *(f"set/{name}: templates refreshed" for name in stale),
        "2 of 5 files were up to date",
    ]
    assert all("Fenwick" in (small / name).read_text() for name in stale)
    assert {name: (small / name).read_text() for name in kept} == kept
    assert current.stat().st_ino == before
    assert judged("bundle", "--in-place", "--all")["changed"] is False


def test_refreshing_takes_topics_problems_and_files(small):
    write(small, {f"{label}/solution.cpp": STALE for label in ("paths/maze", "sums/total")})
    write(".", {"a.cpp": STALE})
    refreshed = judged("bundle", "--in-place", "paths", "maze", "prefix", "a.cpp")["refreshed"]
    assert refreshed == ["set/paths/maze/solution.cpp", "a.cpp"]
    alone = judged("bundle", "--in-place", "total")
    assert (alone["file"], alone["changed"]) == (str(small / "sums/total/solution.cpp"), True)


def test_refreshing_changes_nothing_if_it_cannot_change_everything(small):
    unknown = STALE.replace("fenwick", "gone")
    write(small, {"paths/maze/solution.cpp": STALE, "sums/total/solution.cpp": unknown})
    said = refusal("bundle", "--in-place", "--all")
    assert "total/solution.cpp: the library has no template gone.hpp" in said
    assert (small / "paths/maze/solution.cpp").read_text() == STALE
    assert "--in-place" in refusal("bundle", "maze", "total")
    assert "--in-place" in refusal("bundle", "--all")
    assert "not both" in refusal("bundle", "--in-place", "--all", "maze")


def test_a_brute_force_bundles_with_the_toolkits_header():
    text = judge("bundle", ROOT / "testdata/new-problem/brute.cpp").stdout
    assert "kBeyondReach = 77" in text
