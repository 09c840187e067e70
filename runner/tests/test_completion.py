"""Tab completion: the candidates, and the script in a real bash."""

import shlex
import subprocess

import pytest

from roundtable.commands.registry import COMMANDS
from support import COMMAND, judge, judged, refusal, write


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("judge ", sorted(COMMANDS)),
        ("judge te", ["test"]),
        ("judge test --sam", ["--samples"]),
        ("judge doctor --enc", ["--encoding"]),
        ("judge test --compare ex", ["exact"]),
        ("judge test prime-q", ["prime-queries"]),
        ("judge test a.cpp --samples prime-q", ["prime-queries"]),
        ("judge nothing x", []),
    ],
)
def test_what_could_finish_a_line(line, words):
    assert judged("completion", f"--line={line}")["text"].split() == words


@pytest.mark.parametrize(
    ("line", "words"),
    [("judge te", ["test"]), ("judge test prime-q", ["prime-queries", "prime-quick.cpp"])],
)
def test_bash_completes_commands_names_and_files(line, words):
    write(".", {"prime-quick.cpp": "", "bin/judge": f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"'})
    script = f"""
        chmod +x bin/judge; PATH=$PWD/bin:$PATH; eval "$(judge completion bash)"
        [[ $(complete -p judge) =~ -F\\ ([^ ]+) ]]
        COMP_LINE="{line}" COMP_POINT={len(line)}; ${{BASH_REMATCH[1]}} judge
        echo "${{COMPREPLY[@]}}"
    """
    assert sorted(subprocess.check_output(["bash", "-c", script], text=True).split()) == words


@pytest.mark.parametrize(("shell", "mark"), [("zsh", "compdef"), ("fish", "--command judge")])
def test_other_shells_get_their_own_script(shell, mark):
    assert mark in judge("completion", shell).stdout


def test_an_unknown_flag_gets_a_suggestion():
    assert "did you mean --samples?" in refusal("test", "--sampls")
