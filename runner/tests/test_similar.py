"""Copy detection: `judge similar`, and the page that grading writes."""

import itertools
import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from roundtable.building.known_languages import KNOWN
from roundtable.building.source import assemble
from roundtable.grading.assignment import Assignment, Task
from roundtable.grading.intake.gathering import Student
from roundtable.grading.intake.program_choice import Choice
from roundtable.grading.marking.output_folder import OutputFolder
from roundtable.grading.marking.store import open_store
from roundtable.grading.similarity import request
from roundtable.grading.similarity.matcher import compare
from roundtable.grading.similarity.programs import GRAMMARS, Program
from roundtable.judging.engine import Engine
from roundtable.model.problem import Rules
from roundtable.reports.classroom import similar
from support import judge, judged, refusal, write, zipped

# Two functions for each grammar. Names that start with my are renamed in the copy, and each @
# becomes a dead line. The last item is such a line, and a comment.
_C_BODIES = (
    "(int myN) {\n@int mySum = 0;\n@for (int myI = 0; myI < myN; myI++) {\n@mySum += myI * myI;\n"
    "@}\nreturn mySum % 7;\n}\n",
    "(int myA, int myB) {\n@while (myB != 0) {\n@int myT = myA % myB;\n@myA = myB;\n@myB = myT;\n"
    "}\n@return mySquares(myA);\n}\n",
)
_C = ("int mySquares" + _C_BODIES[0], "int myGcd" + _C_BODIES[1], "int junk = 3; // why\n")
LANGUAGES = {
    ".c": _C,
    ".cpp": _C,
    ".java": _C,
    ".cs": _C,
    ".js": (
        "function mySquares" + _C_BODIES[0].replace("(int myN", "(myN").replace("int", "let"),
        "function myGcd(myA, myB" + _C_BODIES[1][17:].replace("int", "let"),
        "let junk = 3; /* why */\n",
    ),
    ".py": (
        "def mySquares(myN):\n    @mySum = 0\n    @for myI in range(myN):\n"
        "        mySum += myI * myI\n    @print(f'{mySum} in all')\n    @return mySum % 7\n",
        "def myGcd(myA, myB):\n    @while myB != 0:\n        myA, myB = myB, myA % myB\n"
        "    @return mySquares(myA)\n",
        "junk = 3  # why\n    '''A docstring.'''\n    ",
    ),
    ".rs": (
        "fn mySquares(myN: i32) -> i32 {\n@let mut mySum = 0;\n@for myI in 0..myN {\n"
        '@mySum += myI * myI;\n}\n@println!("{}", mySum);\nmySum % 7\n}\n',
        "fn myGcd(mut myA: i32, mut myB: i32) -> i32 {\n@while myB != 0 {\n@let myT = myA % myB;\n"
        "@myA = myB;\n@myB = myT;\n}\nmySquares(myA)\n}\n",
        "let junk = 3; // why\n",
    ),
    ".go": (
        "func mySquares(myN int) int {\n@mySum := 0\n@for myI := 0; myI < myN; myI++ {\n"
        "@mySum += myI * myI\n}\n@return mySum % 7\n}\n",
        "func myGcd(myA int, myB int) int {\n@for myB != 0 {\n@myA, myB = myB, myA%myB\n}\n"
        "@return mySquares(myA)\n}\n",
        "junk := 3 // why\n_ = junk\n",
    ),
    ".kt": (
        "fun mySquares(myN: Int): Int {\n@var mySum = 0\n@for (myI in 0..myN) {\n"
        "@mySum += myI * myI\n}\n@return mySum % 7\n}\n",
        "fun myGcd(myA: Int, myB: Int): Int {\n@if (myB != 0) {\n@return myGcd(myB, myA % myB)\n}\n"
        "@return mySquares(myA)\n}\n",
        "val junk: Int = 3 // why\n",
    ),
}
SHORT = "a, b = map(int, input().split())\nprint(a + b)\n"


def invented(seed, lines=12):
    """A Python function that shares next to nothing with that of another seed."""
    pick = random.Random(seed).choice
    steps = (
        f"    {pick('xy')} = ({pick('xy')} {pick('+-*%^&|')} {pick(range(999))}) {pick('+-*')} y\n"
        for _ in range(lines)
    )
    return f"def work(x, y):\n{''.join(steps)}    return x, y\n"


def ranked(*texts, starter="", suffix=".py", teams=()):
    """The score of each pair of positions, the highest first."""
    programs = [
        Program(str(number), {f"main{suffix}": text.encode()}, team or "")
        for number, (text, team) in enumerate(itertools.zip_longest(texts, teams))
    ]
    with Engine() as engine:
        given = Program("starter", {f"main{suffix}": starter.encode()})
        pairs = compare(engine, programs, given, 0, 0).pairs()
        return {(pair.first, pair.second): pair.score for pair in pairs}


def scores(*words):
    pairs = judged("similar", *words, status=0)["pairs"]
    return {(pair["first"], pair["second"]): pair["score"] for pair in pairs}


def test_every_known_language_has_a_grammar():
    assert {language.key for language in KNOWN} == set(GRAMMARS)


@pytest.mark.parametrize("suffix", LANGUAGES)
def test_a_disguised_copy_scores_as_an_exact_one(suffix):
    squares, gcd, dead = LANGUAGES[suffix]
    around = "class myMain {{\n{}}}\n" if suffix in (".java", ".cs") else "{}"
    original = around.format(squares + gcd).replace("@", "")
    copy = around.format(gcd + squares).replace("@", dead).replace("my", "their")
    halves = [around.format(half).replace("@", "") for half in (squares, gcd)]
    assert ranked(original, copy, suffix=suffix) == {(0, 1): 1}
    assert ranked(*halves, suffix=suffix)[0, 1] < 0.35


def test_braces_and_the_std_prefix_make_no_difference():
    start = "int main() { std::vector<int> v(9); for (int& x : v) "
    plain = start + "std::cin >> x; std::sort(v.begin(), v.end()); std::cout << v[4]; }"
    copy = plain.replace("std::cin >> x;", "{ cin >> x; }").replace("std::", "")
    assert ranked(plain, "using namespace std;" + copy, suffix=".cpp") == {(0, 1): 1}


def test_a_language_of_the_users_own_is_read_too(tmp_path):
    table = "version: 1\nlanguages: {ruby: {extensions: [.rb], run: [ruby]}}"
    write(tmp_path, {"config/roundtable/languages.yaml": table})
    text = "n = gets.to_i\nsum = 0\nwhile n > 0\n  sum += n % 10\n  n /= 10\nend\nputs sum * n\n"
    write("class", {"a.rb": text, "b.rb": "# mine\n" + text.replace("sum", "all"), "c.rb": "p 1"})
    assert scores("class") == {("a.rb", "b.rb"): 1}


@pytest.mark.parametrize("others", [1, 2])
def test_three_short_copies_show_in_a_small_class(others):
    found = ranked(SHORT, SHORT, SHORT, *map(invented, range(others)))
    assert [pair for pair, score in found.items() if score > 0.9] == [(0, 1), (0, 2), (1, 2)]


def test_starter_code_does_not_count():
    starter = invented("given", 40) + "limit = 10 ** 9 + 7\nprint(solve(*work(1, 2)))\n"
    texts = [starter + invented(n).replace("work", "solve") + "print(limit)\n" for n in (1, 2)]
    assert ranked(*texts)[0, 1] > 0.6
    assert ranked(*texts, starter=starter)[0, 1] < 0.15


def test_what_most_of_the_class_shares_does_not_count():
    found = ranked(*(invented("common", 60) + invented(n) for n in (*range(12), 5)))
    assert found.pop((5, 12)) == 1
    assert max(found.values()) < 0.15


def test_members_of_a_team_are_no_pair():
    assert list(ranked(SHORT, SHORT, SHORT, teams=["red", "red", "blue"])) == [(0, 2), (1, 2)]


def test_a_class_shared_among_processes_gets_the_same_tokens(monkeypatch):
    programs = [Program(str(n), {"main.py": invented(n).encode()}) for n in range(3)]
    monkeypatch.setattr(request, "SHARE_BYTES", len(invented(0)) + 1)
    write(".", {"pickle.py": "raise SystemExit('a student file was imported')"})
    with Engine(2) as engine:
        counts, pieces = zip(*request.encoded_in_shares(engine, programs), strict=True)
    assert counts == (2, 1)
    assert b"".join(pieces) == request.encoded(programs)


def test_files_folders_and_zips_in_any_encoding_are_the_same_program():
    text = "# 두 수의 합을 구합니다\nprint('합계를 출력합니다')\n" + invented(0)
    windows = text.replace("\n", "\r\n")
    write("class", {"a.py": text, "b/src/main.py": windows.encode("cp949"), "b/notes.txt": "hi"})
    write("class", {"c.PY": windows.encode("utf-16"), "e.py": "import os\n"})
    zipped("class/d.zip", {"hw/main.py": text.encode("utf-8-sig")})
    found = scores("class", "--top", 0)
    copies = itertools.combinations(["a.py", "b", "c.PY", "d.zip"], 2)
    assert found == dict.fromkeys(copies, 1) | {pair: 0 for pair in found if "e.py" in pair}
    assert len(found) == 10
    assert list(scores("class", "--top", 2)) == list(found)[:2]


def test_what_is_not_compared_is_named_with_the_cause():
    write("class", {"a.py": SHORT, "b.py": SHORT, "c/essay.pdf": "%PDF", "d.zip": "cut short"})
    write("class", {"e.py": "#" * (2 << 20), "f.py": invented(0), "given/main.py": invented(0)})
    Path("class/g.py").symlink_to("a.py")
    result = judged("similar", "class", "--starter", "class/given", status=0)
    reasons = {entry["name"]: entry["reason"] for entry in result["skipped"]}
    causes = {"c": "no source", "d.zip": "not a readable zip", "e.py": "1 MiB", "g.py": "a link"}
    assert reasons.keys() == causes.keys()
    assert all(cause in reasons[name] for name, cause in causes.items())
    assert result["without_own_code"] == ["f.py"]
    done = judge("similar", "class")
    assert re.search(r"1\.00 +a\.py +b\.py", done.stdout)
    assert "d.zip: not compared: not a readable zip" in done.stderr


def test_wrong_paths_are_refused():
    write(".", {"class/a.py": SHORT, "essays/a.txt": "words", "mine.html": "<p>Mine"})
    assert "nowhere: no such folder" in refusal("similar", "nowhere")
    assert "essays: no programs" in refusal("similar", "essays")
    assert "essays: no source file" in refusal("similar", "class", "--starter", "essays")
    assert "mine.html: exists" in refusal("similar", "class", "--html", "mine.html")
    assert Path("mine.html").read_text() == "<p>Mine"


def test_the_page_faces_each_line_with_its_match_and_escapes_all():
    text = "print('</table><script>\x1b', 1 < 2)\nprint(work(3, 4))\n"
    copy = (
        "\n\n" + text + invented(0).replace("x", "z").replace("    return", "    # hm\n    return")
    )
    write("class", {"<b>a.py": text + invented(0), "b/one.py": "import os", "b/two.py": copy})
    judge("similar", "class", "--html", "pairs.html")
    judge("similar", "class", "--html", "pairs.html")  # our own page may be replaced
    page = Path("pairs.html").read_text()
    assert not re.search("<script|<b>|\x1b", page)
    assert "&lt;b&gt;a.py" in page
    rows = [re.sub("(<[^>]*>)+", "|", row) for row in page.splitlines()]
    assert "|16|    return x, y|19|    return z, y|" in rows
    assert "|18|    # hm|" in rows


def test_grading_links_each_pair_and_counts_a_teams_work_once():
    write(".", {"start.py": invented("start", 40), "driver.py": invented("driver", 40)})
    problem = SimpleNamespace(rules=Rules(provided=(Path("driver.py"),)))
    task = Task("sums", problem, 100, (), True, starter=(Path("start.py"),))
    given = Path("start.py").read_text() + Path("driver.py").read_text()
    with Engine() as engine, open_store(Path("out")) as store:

        def mark(name, seed, team=""):
            files = {"main.py": (given + invented(seed)).encode()}
            source = assemble(name, files, engine.languages, "main.py") if seed else None
            parts = [SimpleNamespace(choice=Choice(source, "two could be it"))]
            return SimpleNamespace(student=Student(name, group=team), parts=parts)

        marks = [mark("ada", 0), mark("bo", 1, "red"), mark("cy", 1, "red"), mark("di", 2)]
        out = OutputFolder(Path("out"), store)
        found = similar.write(out, engine, Assignment("hw", (task,)), [*marks, mark("ed", 1)])
    assert found.pairs[0] == ("sums", 1, 4, 1, "pair-1-1")
    assert all(pair.score < 0.2 for pair in found.pairs[1:])
    page = Path("out/similar.html").read_text()
    assert 'id="pair-1-1"' in page
    assert "bo (red) and ed" in page
    assert "ada: two could be it" in page
