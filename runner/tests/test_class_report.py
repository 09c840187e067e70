"""The teacher's report.html, as a browser shows it."""

import re
import shutil
from types import SimpleNamespace

import pytest

from made_up_marks import assignment_of, large_class, write_report
from support import ROOT, SUMS, adder, c, judge, listening, read_sheet, write

MARKUP = "</script></pre><script>document.title='taken'</script>"
MARKUP_NAME = "<img src=x onerror=document.title='taken'>"
ASSIGNMENT = """\
version: 1
name: Homework 1
late_penalty: 10% per day
late_cap: 25%
problems:
  - {problem: sums, weight: 60, files: ["sum*"]}
  - {problem: parts, weight: 40, files: ["part*"], limits: {time: 5}}
"""
PARTS = {
    "problem.yaml": "problem_format_version: 2023-07-draft\nname: Parts\ntype: scoring\n",
    "data/secret/large/test_group.yaml": "max_score: 70\n",
    "data/secret/large/1.in": "40 2\n",
    "data/secret/large/1.ans": "42\n",
    "data/secret/small/test_group.yaml": "max_score: 30\n",
    "data/secret/small/1.in": "1 2\n",
    "data/secret/small/1.ans": "3\n",
}
ROSTER = f"""\
name,id,username
Ada Example,101,zz1
Ben Example,102,yy2
Cy Example,103,xx3
Dót Example,104,ww4
Eve Example,105,vv5
Fin Example,106,uu6
Gus Example,107,tt7
홍길동,108,ss8
{MARKUP_NAME},109,rr9
"""
ADJUSTMENTS = """\
student,problem,score,add,days late,comment
102,,,,2,
103,,,5,4,Neat work
106,sums,12,,,
108,,90,,1,
"""
PROGRAMS = {
    "zz1/sum.c": adder(),
    "zz1/part.c": adder(),
    "yy2/sum.c": adder(),
    "yy2/part.c": adder(),
    "xx3/sum.c": adder("3"),
    "xx3/part.c": adder("3"),
    "ww4/sum.c": adder("a + b + (a > 9)"),
    "ww4/part.c": adder(),
    "vv5/sum_one.c": adder("a + b + 0"),
    "vv5/sum_two.c": adder("a - b"),
    "vv5/part.c": adder(),
    "uu6/sum.c": c("return 0"),
    "uu6/part.c": c("return total;"),
    "ss8/sum.c": adder(),
    "ss8/part.c": adder(),
    "rr9/sum.c": c(f'puts("{MARKUP}\\033[31m"); /* <!-- \u202e */'),
}
NAMES = "#grid tbody th"
WIDE, NARROW = {"width": 1280, "height": 800}, {"width": 375, "height": 700}


def graded(folder, *words):
    options = "--roster", "roster.csv", "--no-diagnose", "-j", "1", *words
    env = {"PYTHONPATH": str(ROOT / "runner"), "XDG_CONFIG_HOME": str(folder / "config")}
    judge("grade", "assignment.yaml", "class", "--out", "out", *options, cwd=folder, env=env)
    return folder / "out" / "report.html"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    write(folder, {"assignment.yaml": ASSIGNMENT, "roster.csv": ROSTER, "hand.csv": ADJUSTMENTS})
    for name, files in {"sums": SUMS, "parts": PARTS, "class": PROGRAMS}.items():
        write(folder / name, files)
    return graded(folder, "--adjustments", "hand.csv")


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return write_report(tmp_path_factory.mktemp("large") / "report.html", *large_class(1000, 100))


@pytest.fixture
def visit(tab):
    """Opens a report. No test may end with a script error, or with anything else loaded."""
    errors, requests = [], set()
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "request": lambda request: requests.add(request.url.rpartition("/")[2]),
    }

    def opened(report, anchor="", size=WIDE):
        tab.goto("about:blank")
        tab.emulate_media(media="null")
        tab.set_viewport_size(size)
        tab.goto(report.as_uri() + anchor)
        return tab

    with listening(tab, listeners):
        yield opened
    assert (errors, requests) == ([], {"report.html"})


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def first_names(page):
    return [name.split()[0] for name in texts(page, NAMES)]


def await_entry(page, name):
    page.wait_for_selector(f"#entry[open] h2:has-text({name!r})")


def open_entry(page, name):
    page.keyboard.press("Escape")
    page.locator("#grid a", has_text=name).click()
    await_entry(page, name)


def follow(page, selector, shown):
    page.click(selector)
    page.wait_for_selector(f"#count:has-text({shown!r})")


def test_students_are_shown_sorted_and_found_as_the_roster_has_them(visit, small):
    page = visit(small)
    everyone = ["<img", "Ada", "Ben", "Cy", "Dót", "Eve", "Fin", "Gus", "홍길동"]
    assert first_names(page) == everyone
    assert texts(page, "#grid tbody tr")[1].startswith("Ada Example 101 100 graded")
    assert texts(page, "#flagged .name") == ["Eve Example 105"]
    page.click("#grid button:has-text('student')")
    assert first_names(page) == everyone[::-1]
    searches = {"example, dot": ["Dót"], "102": ["Ben"], "xx3": ["Cy"], "길동": ["홍길동"], "?": []}
    for typed, found in searches.items():
        page.fill("#search", typed)
        assert first_names(page) == found
    assert page.inner_text("#count") == "0 of 9 students: “?”"


def test_marks_sort_as_numbers(visit, small):
    page = visit(small)
    marks = ["", "0", "0", "12", "36.5", "70", "80", "90", "100"]
    for expected in (marks, marks[::-1]):
        page.click("#grid button:has-text('mark')")
        assert texts(page, "#grid .total") == expected


def test_filters_combine(visit, small):
    page = visit(small)
    kinds = {
        "flagged": ["Eve"],
        "missing": ["Gus"],
        "adjusted": ["Cy", "Fin", "홍길동"],
        "late": ["Ben", "Cy", "홍길동"],
    }
    for kind, found in kinds.items():
        page.select_option("#kind", kind)
        assert first_names(page) == found
    page.select_option("#verdict", "WA")
    assert first_names(page) == ["Cy"]
    page.click("#clear")
    page.select_option("#verdict", "WA")
    assert first_names(page) == ["<img", "Cy", "Dót"]
    page.select_option("#problem", label="parts")
    assert first_names(page) == ["Cy"]
    assert page.locator("#grid th.case:not(.divider)").count() == 2


def test_an_entry_explains_its_mark(visit, small):
    page = visit(small)
    open_entry(page, "Ben")
    assert texts(page, ".steps tr") == [
        "sums 60 of 60 passes 2 of 2 cases",
        "parts 40 of 40 passes 2 of 2 cases",
        "Together 100 of 100",
        "Late by 2 days \u221220 20% of 100: 2 days at 10% a day",
        "Mark 80 of 100",
    ]
    open_entry(page, "Cy")
    assert texts(page, ".steps tr")[2:] == [
        "Together 42 of 100",
        "Late by 4 days \u221210.5 25% of 42: 4 days at 10% a day, capped at 25%",
        "Adjusted by hand +5",
        "Mark 36.5 of 100",
    ]
    assert texts(page, ".comment") == ["Your comment: Neat work"]
    assert {"secret/large 0 of 70", "secret/small 30 of 30"} <= set(texts(page, ".groups tr"))
    assert "give 30 of 100 points, scaled to a weight of 40" in page.inner_text("#entry")
    open_entry(page, "Fin")
    by_hand = "sums 12 of 60 marked by hand; grading gave 0: does not compile"
    assert texts(page, ".steps tr")[0] == by_hand
    open_entry(page, "홍길동")
    assert texts(page, ".steps tr")[3:] == [
        "Late by 1 day no penalty applies to a mark set by hand",
        "Set by hand 90 of 100 in place of the above",
        "Mark 90 of 100",
    ]


def test_a_secret_case_has_the_number_in_the_students_feedback(visit, small):
    feedback = (small.parent / "feedback" / "xx3.txt").read_text()
    assert re.findall("WA +(.*)", feedback) == ["secret case 1", "secret case 1"]
    page = visit(small)
    assert texts(page, "#grid th.case:not(.divider) small")[2:] == ["1", "2"]
    open_entry(page, "Cy")
    failed = texts(page, ".case-result:has(.WA) b")
    assert failed == ["2 (secret case 1)", "secret/large/1 (secret case 1)"]
    assert "expected 1 > 42 got 1 > 3" in texts(page, ".difference")[0]


def test_a_flagged_students_files_come_with_the_line_that_chooses_one(visit, small, tmp_path):
    page = visit(small)
    page.click("#flagged a")
    await_entry(page, "Eve")
    one, two, _ = texts(page, ".source")
    assert "a + b + 0" in one
    assert "a - b" in two
    lines = texts(page, ".choice")
    assert lines == ["vv5,sums,sum_one.c", "vv5,sums,sum_two.c"]
    again = shutil.copytree(small.parents[1], tmp_path / "again")
    write(again, {"choice.csv": f"student,problem,file\n{lines[0]}\n"})
    graded(again, "--adjustments", "choice.csv")
    assert {row["id"]: row["score"] for row in read_sheet(again / "out/grades.csv")}["105"] == "100"


def test_common_failures_and_bars_lead_to_their_students(visit, small):
    page = visit(small)
    assert texts(page, "#same-failure a[href^='#group']")[0] == "sums: wrong answer"
    titles = "\n".join(texts(page, "#same-failure a[href^='#group']"))
    assert re.search("sums: does not compile: expected .;.", titles)
    assert re.search("parts: does not compile: .*undeclared", titles)
    follow(page, "#same-failure a", "2 of 9")
    assert first_names(page) == ["Cy", "Dót"]
    assert texts(page, "#most-failed tr")[0] == "sums: 2 (secret case 1) 3 3 WA"
    follow(page, "#most-failed a", "3 of 9 students: Failed sums: 2 (secret case 1)")
    assert first_names(page) == ["<img", "Cy", "Dót"]
    page.click("#grid tbody tr:last-child .chosen")
    await_entry(page, "Dót")
    assert "expected 42, got 43" in page.inner_text("#entry .chosen")
    page.go_back()
    page.wait_for_selector("#entry", state="hidden")
    assert first_names(page) == ["<img", "Cy", "Dót"]
    assert texts(page, "#distribution a")[0] == "1 0+"
    follow(page, "#distribution a:last-child", "Full marks")
    assert first_names(page) == ["Ada"]


def test_a_students_text_stays_text(visit, small):
    page = visit(small)
    open_entry(page, "<img")
    assert page.inner_text("#entry h2") == MARKUP_NAME
    assert MARKUP in page.inner_text(".source")
    assert "<!-- \\u202e" in page.inner_text(".source")
    assert "</script>" in page.inner_text(".difference")
    assert page.title() == "Homework 1: grading report"
    assert page.locator("img").count() == 0


def test_the_keyboard_reaches_a_student_in_a_few_presses(visit, large):
    page = visit(large)
    for _ in range(8):
        page.keyboard.press("Tab")
    assert page.inner_text(":focus") == "Example, Number 0"
    page.keyboard.press("Shift+Tab")
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    assert texts(page, NAMES)[0] == "Example, Number 999"
    page.keyboard.type("/number 77")
    page.keyboard.press("Enter")
    await_entry(page, "Number 977")
    page.click("#next-student")
    await_entry(page, "Number 877")
    page.keyboard.press("Escape")
    page.wait_for_selector("#search:focus")


@pytest.mark.parametrize("size", [WIDE, NARROW], ids=["wide", "narrow"])
def test_names_and_headings_stay_in_view(visit, large, size):
    page = visit(large, size=size)
    page.eval_on_selector("#scroll", "box => box.scrollTo(box.scrollWidth, box.scrollHeight)")
    assert page.eval_on_selector("#scroll", "box => box.scrollLeft > 0 && box.scrollTop > 0")
    box = page.locator("#scroll").bounding_box()
    name = page.locator(NAMES).last.bounding_box()
    assert name["x"] == pytest.approx(box["x"], abs=1)
    assert name["width"] < box["width"] / 2
    assert page.locator("#grid thead").bounding_box()["y"] == pytest.approx(box["y"], abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_a_large_class_is_drawn_a_page_at_a_time(visit, large):
    page = visit(large, "#s999")
    await_entry(page, "Number 999")
    assert page.locator(".source").count() == 1
    assert page.text_content(".source").endswith("// by 999\n")
    assert page.evaluate("document.querySelectorAll('*').length") < 10_000
    page.click("#close")
    assert page.inner_text("#range") == "1 to 20 of 1000"
    page.click("#next-page")
    assert texts(page, NAMES)[0] == "Example, Number 20"
    assert page.locator("#same-failure tr:visible").count() == 11
    page.click("#same-failure button")
    assert page.locator("#same-failure tr:visible").count() > 11


def test_print_has_every_row_and_clips_nothing(visit, tmp_path):
    clipped = """() => [...document.querySelectorAll("body, body *")]
        .filter((one) => one.checkVisibility())
        .filter((one) => one.getBoundingClientRect().right > innerWidth + 1
            || getComputedStyle(one).overflow !== "visible")
        .map((one) => one.id || one.tagName)"""
    report = write_report(tmp_path / "report.html", *large_class(120, 100))
    page = visit(report, size={"width": 700, "height": 1000})
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    rows = texts(page, "#printed tbody tr:visible")
    assert [row.split()[2] for row in rows] == list(map(str, range(120)))
    assert any("50 of 100; WA on t0" in row for row in rows)
    assert page.locator("#same-failure .folded:visible").count() > 0
    assert page.evaluate(clipped) == []
    page.evaluate("location.hash = 's3'")
    await_entry(page, "Number 3")
    assert not page.is_visible("main")
    assert page.evaluate(clipped) == []


def test_similar_programs_are_listed_and_in_both_entries(visit, tmp_path):
    pair = SimpleNamespace(problem="sums", first=0, second=2, score=0.874, anchor="pair-1")
    page = visit(write_report(tmp_path / "report.html", *large_class(3, 2), [pair]))
    assert texts(page, "#similar tr") == [
        "87% Example, Number 0 and Example, Number 2 sums side by side"
    ]
    assert "They change no mark" in page.inner_text("main")
    assert page.get_attribute("#similar td:last-child a", "href") == "similar.html#pair-1"
    for own, other in ((0, 2), (2, 0)):
        open_entry(page, f"Number {own}")
        assert texts(page, ".similar li") == [
            f"sums: 87% like that of Example, Number {other}, side by side"
        ]
        assert page.get_attribute(".similar a:last-child", "href") == "similar.html#pair-1"
    open_entry(page, "Number 1")
    assert "Similar" not in page.inner_text("#entry")


def test_a_class_of_nobody_has_a_page(visit, tmp_path):
    page = visit(write_report(tmp_path / "report.html", assignment_of(2), []))
    assert page.inner_text("#count") == "0 students"


def test_the_same_results_give_the_same_bytes(small, tmp_path):
    again = shutil.copytree(small.parents[1], tmp_path / "again")
    (again / "out" / "report.html").unlink()
    assert graded(again).read_bytes() == small.read_bytes()
