"""A case is secret unless its name says that it is public."""

from pathlib import Path

from folders import folder_of, load, with_answers
from support import grade, write, zipped


def test_only_plain_words_make_a_case_public():
    public = "sample/1 Samples/2 example_00 public/1 visible-3 x.dummy.4 SampleTests/5 mySample6"
    secret = (
        "1 counterexample counter-example resample invisible/1 non_public/1 not-visible "
        "hidden/sample1 sample/secret-1 examples/Private/1 hiddentests/example publication"
    )
    problem = load(
        folder_of(*with_answers(*(f"{name}.in" for name in f"{public} {secret}".split())))
    )
    assert {case.name for case in problem.cases if case.sample} == set(public.split())


def test_a_hidden_folder_is_secret_however_it_is_given():
    files = {"hidden/sample1.in": "", "hidden/sample1.ans": ""}
    for target in (write("t", files) / "hidden", zipped("t.zip", files)):
        assert [case.sample for case in load(target).cases] == [False]


def test_feedback_shows_public_cases_only():
    hidden = "hidden/greedy_counterexample"
    write("sums", {f"{hidden}.in": "7001 7002", f"{hidden}.ans": "14003"})
    write(
        ".", {"sums/public/1.in": "61 62", "sums/public/1.ans": "123", "class/ada.py": "print(0)"}
    )
    grade()
    feedback = "".join(path.read_text() for path in Path("out/feedback").rglob("*.*"))
    assert "public/1" in feedback
    assert "61 62" in feedback
    assert not any(word in feedback for word in ("greedy", "7001", "14003"))
