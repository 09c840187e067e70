"""Import from the browser, over a loopback connection to a listener that the test starts."""

import http.client
import json
import re
import socket
from pathlib import Path

import pytest

from support import adder, refusal, result_of, running, write

MESSAGE = {
    "name": "A. 두 수",
    "group": "Made-up Round 1",
    "url": "https://judge.example/1/A",
    "memoryLimit": 64,
    "timeLimit": 1500,
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\n", "output": "10\n"}],
    "batch": {"id": "x", "size": 1},
}


def port_of(process):
    return int(re.search(r"127.0.0.1:(\d+)", process.stderr.readline())[1])


@pytest.fixture
def post():
    with running("listen", "inbox", "--port", 0, "--language", "c") as process:
        port = port_of(process)

        def send(message, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", port)
            body = message if isinstance(message, str) else json.dumps(message)
            named = {key.replace("_", "-"): value for key, value in headers.items()}
            connection.request("POST", "/", body, {"Content-Type": "application/json"} | named)
            status = connection.getresponse().status
            connection.close()
            return status

        yield send


def test_a_problem_becomes_a_workspace_and_a_second_import_loses_nothing(post):
    assert post(MESSAGE, Origin="chrome-extension://abcdef") == 200
    folder = write("inbox/A-두-수", {"main.c": adder()})
    assert "time: 1.5\n  memory: 64" in (folder / "workspace.yaml").read_text()
    assert post(MESSAGE) == 200
    result = result_of(cwd=folder)
    assert (result["verdict"], len(result["cases"])) == ("AC", 2)
    assert post(MESSAGE | {"url": "https://judge.example/2/A"}) == 200
    assert Path("inbox/A-두-수-2/tests/sample-2.ans").read_text() == "10\n"


def test_a_contest_gets_a_folder_and_no_name_escapes(post):
    for name in ("B", "../../out", "/", ".."):
        assert (
            post(MESSAGE | {"name": name, "url": name, "group": "../R", "batch": {"size": 4}})
            == 200
        )
    made = sorted(str(path.parent) for path in Path("..").rglob("workspace.yaml"))
    assert made == [f"../work/inbox/R/{name}" for name in ("B", "out", "unnamed", "unnamed-2")]


def test_pages_and_bad_messages_are_refused(post):
    assert post(MESSAGE, Origin="https://page.example") == 403
    assert post(MESSAGE, Origin="null") == 403
    assert post(MESSAGE, Host="page.example") == 403
    assert post(MESSAGE, Content_Type="text/plain") == 415
    assert post("", Content_Length=str(1 << 30)) == 413
    for bad in ("{", "[" * 5000, "[]", MESSAGE | {"tests": [1]}, MESSAGE | {"timeLimit": "soon"}):
        assert post(bad) == 400
    assert not Path("inbox").exists()
    assert post(MESSAGE) == 200


def test_a_taken_port_is_reported_and_the_next_is_tried():
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        taken = occupant.getsockname()[1]
        with running("listen", "--port", taken, "--port", 0) as process:
            assert process.stderr.readline() == f"port {taken} is taken\n"
            assert port_of(process) != taken
        assert "no port is free" in refusal("listen", "--port", taken)
