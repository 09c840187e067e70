"""Polygon packages."""

import pytest

from support import adder, c, judge, judged, refusal, result_of, write, zipped

TESTS = """
<test method="manual" sample="true" group="samples"/>
<test method="generated" cmd="gen 2 2" group="small" points="30"/>
<test method="generated" cmd="gen 3 1" group="small" points="0"/>
<test method="generated" cmd="gen 50 2" group="large" points="45"/>
<test method="generated" cmd="gen 60 2" group="large" points="25"/>"""
GROUPS = """
<group name="large" points-policy="each-test">
  <dependencies><dependency group="small"/></dependencies></group>
<group name="small" points="30" points-policy="complete-group"/>"""
XML = f"""<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem short-name="sum">
<names><name language="russian" value="Сумма"/><name language="english" value="Sum"/></names>
<judging input-file="" output-file="" run-count="1"><testset name="tests">
  <time-limit>20500</time-limit><memory-limit>67108864</memory-limit>
  <input-path-pattern>tests/%02d</input-path-pattern>
  <answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests>{TESTS}</tests><groups>{GROUPS}</groups>
</testset></judging>
<files><executables><executable><source path="files/gen.c"/></executable></executables></files>
<assets>
  <checker type="testlib"><source path="files/check.c"/><testset><tests/></testset></checker>
  <validators><validator><source path="files/val.c"/></validator></validators>
  <solutions>
    <solution tag="main"><source path="solutions/main.c"/></solution>
    <solution tag="wrong-answer"><source path="solutions/small.c"/>
      <extra-tags><extra-tag group="small" tag="accepted"/></extra-tags></solution>
    <solution tag="do-not-run"><source path="solutions/draft.c"/></solution>
  </solutions>
</assets></problem>"""
CHECKER = """long said, right; fscanf(fopen(argv[3], "r"), "%ld", &right);
    return fscanf(fopen(argv[2], "r"), "%ld", &said) != 1 || labs(said) != right;"""
VALIDATOR = """long a; scanf("%ld", &a);
    return strcmp(argv[3], "--group") || (!strcmp(argv[4], "small") && a > 9) ? 3 : 0;"""
STANDARD = {
    "problem.xml": XML,
    "tests/01": "1 3\r\n",
    "files/gen.c": c('printf("%s %s\\n", argv[1], argv[2]);'),
    "files/check.c": c(CHECKER),
    "files/val.c": c(VALIDATOR),
    "solutions/main.c": adder(),
    "solutions/small.c": adder("4"),
    "solutions/draft.c": "unfinished",
    "statements/english/problem.tex": "Add two numbers.",
}


def package(old="", new="", **files):
    assert old in XML
    return write("sum", STANDARD | {"problem.xml": XML.replace(old, new)} | files)


def statuses(target, status):
    [result] = judged("verify", target, status=status)["results"]
    return {check["name"]: (check["status"], check["message"]) for check in result["checks"]}


@pytest.mark.parametrize(
    ("expression", "score"),
    [("-a - b", 100), ("4", 30), ("a == 60 ? 0 : a + b", 75), ("a == 3 ? 0 : a + b", 0)],
)
def test_missing_tests_are_made_and_groups_are_scored(expression, score):
    write(".", {"a.c": adder(expression)})
    result = result_of(zipped("sum.zip", STANDARD), "a.c")
    assert (result["score"], result["max_score"]) == (score, 100)
    assert [case["name"] for case in result["cases"]] == [f"tests/0{n}" for n in range(1, 6)]


def test_solutions_are_held_to_their_tags():
    assert statuses(package(), 0) == {
        "metadata": ("passed", "time limit 20.5 s"),
        "files/val.c": ("passed", "accepts 5 inputs"),
        "solutions/main.c": ("passed", "AC, 100 points"),
        "solutions/small.c": ("passed", "WA, 30 points"),
        "solutions/draft.c": ("skipped", "the format gives its tag no verdict"),
    }


def test_a_group_has_its_own_tag_and_its_own_constraints():
    found = statuses(package("gen 3 1", "gen 30 1"), 1)
    assert found["files/val.c"][1].startswith("tests/03 is rejected")
    assert found["solutions/small.c"][1].startswith("may get only AC, but gets WA")


def test_a_full_package_is_taken_as_it_is():
    tests = {f"tests/0{n}{end}": "7 0\n" for n in range(1, 6) for end in ("", ".a")}
    write(".", {"a.c": adder("7")})
    folder = package(**tests, **{"files/gen.c": "broken", "solutions/main.c": "broken"})
    assert result_of(folder, "a.c")["score"] == 100


def test_an_edited_generator_makes_new_tests():
    folder = package()
    assert result_of(folder, folder / "solutions/small.c")["verdict"] == "WA"
    write(folder, {"files/gen.c": c('puts("2 2");')})
    assert result_of(folder, folder / "solutions/small.c")["verdict"] == "AC"


def test_named_files_reach_the_main_solution_too():
    opening = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);'
    main = c(opening + 'long a, b; scanf("%ld %ld", &a, &b); printf("%ld", a + b);')
    names = 'input-file="" output-file=""', 'input-file="sum.in" output-file="sum.out"'
    assert result_of(package(*names, **{"solutions/main.c": main}))["score"] == 100


def test_it_can_be_shown_and_practised():
    assert "Add two numbers." in judge("show", package()).stdout
    judge("start", "sum", "work", "--language", "c")
    write("work", {"main.c": adder()})
    assert [path.read_text() for path in package().parent.glob("work/**/*.ans")] == ["4\n"]
    assert result_of(cwd="work")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("</problem>", "", "not valid XML"),
        ('run-count="1"', 'run-count="2"', "not supported: a run-count above 1"),
        ("tests/%02d<", "../%02d<", "../01 is outside the package"),
        ("tests/%02d<", "tests/%s<", "not a pattern"),
        ("gen 2 2", "other 2", "tests/02 is missing, and so is its generator other"),
        ("20500", "soon", "time-limit"),
        ('points="45"', 'points="-1"', "points"),
        ('dependency group="small"', 'dependency group="large"', "depend on each other"),
        ('dependency group="small"', 'dependency group="tiny"', "tiny, which is not a group"),
        ('tag="main"', 'tag="accepted"', "tests/01 has no answer"),
        ("files/check.c", "files/gone.c", "files/gone.c is missing"),
        (
            "<files>",
            '<files><resources><file><assets><asset name="solution"/></assets></file></resources>',
            "not supported: graders",
        ),
    ],
)
def test_a_fault_names_the_file_and_the_cause(old, new, why):
    said = refusal("test", package(old, new))
    assert "problem.xml" in said
    assert why in said


def test_another_programs_problem_xml_leaves_a_folder_of_tests_as_it_is():
    files = {"problem.xml": "<fps/>", "1.in": "1 2", "1.out": "3", "a.c": adder()}
    assert result_of(write("sum", files), "sum/a.c")["verdict"] == "AC"


def test_verify_takes_the_scale_of_a_checkers_points_and_does_not_remember_it():
    scorer = CHECKER.replace("return ", 'fputs("points 10", stderr); return ').replace(
        "!= right;", "!= right ? 1 : 7;"
    )
    package = write("sum", STANDARD | {"files/check.c": c(scorer)})
    judge("verify", package, "--full-points", 10)
    assert "--full-points" in judge("verify", package, status=1).stdout
