"""Closed streams, and files past a limit."""

import subprocess

import pytest

from support import COMMAND, adder, refusal, write


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_closed_stream_changes_no_outcome(sums, closed):
    write(".", {"a.c": adder()})
    for words, status in ((["list"], 0), (["test", str(sums), "a.c"], 0), (["unknown"], 2)):
        shell = ["sh", "-c", f'exec "$@" {closed}', "sh", *COMMAND, *words]
        done = subprocess.run(shell, capture_output=True, text=True, check=False)
        assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stderr
        assert "unknown command" not in done.stdout


@pytest.mark.parametrize("flag", ["--roster", "--worksheet"])
def test_a_sheet_of_too_many_rows_is_refused(sums, flag):
    write(".", {"big.csv": "name,id\n" + "".join(f"s{n},{n}\n" for n in range(700_000))})
    said = refusal("grade", sums, "class", "--out", "out", flag, "big.csv")
    assert "big.csv: more rows than the limit of 100,000" in said


def test_merge_aliases_cannot_blow_up_an_assignment_file():
    links = (f"m{n}: &m{n} {{<<: *m{n - 1}, k{n}: 1}}\n" for n in range(1, 12_000))
    text = "problems: [sums]\nm0: &m0 {k0: 1}\n" + "".join(links)
    assert len(text) > 429_000
    write(".", {"hw.yaml": text})
    said = refusal("grade", "hw.yaml", "class", "--out", "out")
    assert "hw.yaml: line" in said
    assert "aliases written out" in said
