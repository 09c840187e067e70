"""`judge site` and `judge show --web`, on the fixture collection and in a browser."""

import json
import shutil
from pathlib import Path

import pytest

from dev.site import dead_links
from roundtable.reports.site.build import Site, publish
from roundtable.support.errors import JudgeError
from roundtable.support.files import sha256
from support import COLLECTION, ROOT, edit, judge, judged, listening, refusal, workspace, write

MARKUP = "<script>document.title='taken'</script>"
SUM = "problems/numbers/list-sum"
ROUTE = ["twice", "largest-power", "any-split"]
EDITORIAL = f"""\
# Editorial

**Hint 1.** Count on your fingers.

**Hint 2.** Borrow more fingers.

## The *idea*

Use a vector<int> and {MARKUP}, with `fenwick.hpp`: an abacus.

![A dot](<a dot.svg>) ![A far dot](https://example.org/dot.png)

[Brute force](brute.cpp), [nothing](gone.cpp), [a secret](data/secret/hidden.in),
[a link out](outside.txt), [a script](javascript:alert(1)) and [powers](../largest-power).

## Traps

None; see [the idea](#the-idea).
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder of the site, what the command said, and the environment that it ran in."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(COLLECTION, folder / "problems")
    write(
        folder / SUM,
        {
            "editorial.md": EDITORIAL.replace("\n", "\r\n").encode("utf-16"),
            "a dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
            "data/secret/hidden.in": "classified\n",
        },
    )
    (folder / SUM / "outside.txt").symlink_to(write(folder, {"own.txt": "classified"}) / "own.txt")
    edit(folder / SUM / "problem.yaml", "\ntitle: ", f"\ntitle: {MARKUP} ")
    edit(folder / SUM / "README.md", "# List Sum", f"# {MARKUP} List Sum")
    track = f"tracks: {{route: {{title: A route, problems: {ROUTE}}}}}"
    edit(folder / "problems/topics.yaml", "\ntags:", f"\n{track}\ntags:")
    env = {"PYTHONPATH": str(ROOT / "runner"), "ROUNDTABLE_PROBLEMS": str(folder / "problems")}
    return folder / "out", judged("site", "--out", "out", cwd=folder, env=env), env


@pytest.fixture
def visit(tab, built):
    """No test may end with a script error, or with anything loaded from elsewhere."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "requestfailed": lambda request: faults.append(request.url),
        "request": lambda request: request.url.startswith("file:") or faults.append(request.url),
    }

    def opened(address, width=1280):
        tab.goto("about:blank")
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(f"{built[0].as_uri()}/{address}")
        return tab

    with listening(tab, listeners):
        yield opened
    assert faults == []


def shown(page):
    return page.inner_text("article")


def listed(page):
    return page.locator(".problems tbody tr:visible a").all_inner_texts()


def test_no_link_is_dead_and_an_authors_own_is_named(built):
    site, said, _ = built
    assert dead_links(site) == []
    assert said["remarks"] == [f"{SUM}/editorial.md: its link to {SUM}/gone.cpp leads nowhere"]
    assert (site / "docs/grading.html").exists()
    assert 'class="k">class' in (site / "templates/fenwick.hpp.html").read_text()


def test_the_link_check_sees_each_kind_of_fault():
    links = '<a href="gone.html"><a href="#gone"><img src="https://example.org/a.png">'
    sound = '<a id="here" href="https://example.org"><a href="index.html?tag=x#here">'
    assert len(dead_links(write("site", {"index.html": links + sound}))) == 3


def test_secret_cases_and_files_outside_the_collection_stay_private(built):
    pages = [path for path in (built[0] / "problems").rglob("*") if path.is_file()]
    assert pages
    assert [path for path in pages if b"classified" in path.read_bytes()] == []


def test_spoilers_stay_folded_until_each_is_asked_for(visit):
    page = visit(f"{SUM}/index.html")
    spoilers = "your fingers", "more fingers", "abacus", "int main"
    assert [text in shown(page) for text in spoilers] == [False] * 4
    for count, summary in enumerate(("Hint 1", "Hint 2", "Editorial", "Solution"), 1):
        page.click(f"summary:text-is('{summary}')")
        assert [text in shown(page) for text in spoilers] == [at < count for at in range(4)]


def test_a_link_unfolds_what_it_leads_to_and_nothing_else(visit):
    page = visit(f"{SUM}/index.html#editorial-the-idea")
    assert page.locator("details[open] > summary").all_inner_texts() == ["Editorial"]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [9]
    page.click("a:text('Brute force')")
    page.wait_for_selector("[id='brute.cpp'] pre")
    assert not page.is_visible("[id='solution.cpp'] pre")
    page.click("a:has-text('fenwick.hpp')")
    page.wait_for_url("**/templates/fenwick.hpp.html")


def test_an_authors_markup_stays_text(visit):
    assert f"vector<int> and {MARKUP}" in shown(visit(f"{SUM}/index.html#editorial"))
    for address in (f"{SUM}/index.html", "problems/index.html", "search.html?q=abacus"):
        page = visit(address)
        page.wait_for_selector("article :text('taken')")
        assert MARKUP in shown(page)
        assert page.title() != "taken"
    assert visit(f"{SUM}/index.html").locator("article a[href^='javascript']").count() == 0


def test_filters_combine_and_survive_a_reload(visit):
    page = visit("problems/index.html")
    problems = judged("list", "--all")["problems"]
    assert len(listed(page)) == len(problems)
    tag, level = problems[-1]["tags"][0], problems[-1]["difficulty"]
    page.select_option("[name=tag]", tag)
    page.select_option("[name=difficulty]", str(level))
    wanted = [
        one["title"] for one in judged("list", "--tag", tag, "--difficulty", level)["problems"]
    ]
    assert 0 < len(wanted) < len(problems)
    page.reload()
    assert listed(page) == wanted
    page.fill("[name=name]", "no such words")
    assert page.inner_text("#matches") == f"0 of {len(problems)} problems"


def test_a_track_keeps_its_own_order(visit):
    titles = {one["name"]: one["title"] for one in judged("list", "--all")["problems"]}
    page = visit("index.html")
    page.click(".sidebar-tree a:text('A route')")
    page.wait_for_url("**/tracks/route.html")
    assert listed(page) == [titles[name] for name in ROUTE]
    assert f"Next (A route): {titles[ROUTE[1]]}" in shown(
        visit(f"problems/functions/{ROUTE[0]}/index.html")
    )


def test_a_korean_page_is_a_click_away(visit):
    page = visit("problems/numbers/largest-power/index.html")
    page.click("a:text('한국어')")
    page.wait_for_url("**/ko.html")
    assert page.get_attribute("html", "lang") == "ko"
    assert "정답 코드" in shown(page)


def test_no_page_is_wider_than_a_phone(visit):
    for address in ("index.html", "problems/index.html", "docs/library.html", f"{SUM}/index.html"):
        page = visit(address, width=360)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def test_show_opens_the_page_in_the_users_browser(built):
    script = write(".", {"browser": '#!/bin/sh\necho "$1" > opened\n'}).absolute() / "browser"
    script.chmod(0o755)
    env = built[2] | {"BROWSER": str(script)}
    judge("show", "largest-power", "--web", "--lang", "ko", "--editorial", env=env)
    assert Path("opened").read_text().endswith("/numbers/largest-power/ko.html#editorial\n")
    address = judged("show", "list-sum", "--web", "--lang", "ko", env=env)["url"]
    assert address.endswith(f"{SUM}/index.html")
    assert Path(address.removeprefix("file://")).is_file()


def test_what_cannot_be_done_is_refused_before_any_build():
    workspace({"main.c": ""}, url="https://example.org/1")
    assert "not in the collection, so not on its site; see https" in refusal("show", "--web")
    assert "main.c: not a folder" in refusal("site", "--out", "main.c")
    assert "among the problems" in refusal("site", "--out", COLLECTION / "pages")


def test_a_rebuild_replaces_only_its_own_files():
    out = write("out", {"CNAME": "mine"})
    publish(Site(write("first", {"index.html": "1", "old/a.html": "a", "b.html": "b"}), []), out)
    write(out, {"b.html": "edited"})
    publish(Site(write("second", {"index.html": "2"}), []), out)
    kept = {path.name: path.read_text() for path in out.glob("[!.]*")}
    assert kept == {"CNAME": "mine", "b.html": "edited", "index.html": "2"}
    with pytest.raises(JudgeError, match=r"out/b\.html: exists"):
        publish(Site(write("third", {"index.html": "3", "b.html": "new"}), []), out)
    assert (out / "index.html").read_text() == "2"


def test_a_damaged_log_removes_nothing_outside_the_folder():
    own = write(".", {"own.txt": "mine"}) / "own.txt"
    line = {"version": 1, "path": "../own.txt", "sha256": sha256(own)}
    out = write("out", {".written.jsonl": json.dumps(line)})
    publish(Site(write("site", {"index.html": "1"}), []), out)
    assert own.exists()
