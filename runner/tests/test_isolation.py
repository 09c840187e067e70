"""Each guard, against a bounded probe and a file, process or listener that the test sets up.

A probe answers the case correctly only if it got through, which it must with the guard off.
"""

import os
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from support import COMMAND, PATIENCE, ZOO, adder, c, grade, result_of, running, write

pytestmark = pytest.mark.privileges
HEADERS = (
    "fcntl",
    "signal",
    "arpa/inet",
    "sys/un",
    "sys/stat",
    "sys/resource",
    "sys/wait",
    "pthread",
)
PRELUDE = (
    "".join(f"#include <{name}.h>\n" for name in HEADERS)
    + """
int reach(int family, int kind, void* address, int size) {
    return connect(socket(family, kind, 0), address, size) == 0;
}
int reach_port(int kind, int port) {
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return reach(AF_INET, kind, &to, sizeof to);
}
void* nap(void* nothing) { sleep(300); return nothing; }
// Some guards measure now and then, so under the guard a probe stays for them to see.
int linger(void) { return getenv("TEACHERS_SECRET") || !sleep(60); }
int multiply(int threads) {
    pthread_t thread;
    for (int i = 0; i < 200; ++i) {
        int made = threads ? (pthread_create(&thread, 0, nap, 0) ? -1 : 1) : fork();
        if (made == 0) _exit(sleep(300));
        if (made < 0) return 0;
    }
    return 1;
}
int fill(int files, int megabytes) {
    static char block[1 << 20], name[9];
    for (int i = 0; i < files; ++i) {
        sprintf(name, "%d", i);
        int file = open(name, O_CREAT | O_WRONLY, 0600);
        for (int j = 0; j < megabytes; ++j)
            if (write(file, block, sizeof block) != sizeof block) return 0;
    }
    return 1;
}
"""
)
PROBES = {
    "read": 'fopen("{open}/secret", "r")',
    "list": 'open("{open}", O_DIRECTORY) >= 0',
    "create": 'fopen("{open}/new", "w")',
    "append": 'fopen("{open}/secret", "a")',
    "truncate": 'truncate("{open}/secret", 0) == 0',
    "delete": 'unlink("{open}/secret") == 0',
    "chmod": 'chmod("{open}/secret", 0600) == 0',
    "chmod-by-proc": 'chmod("/proc/{pid}/root{open}/secret", 0600) == 0',
    "times": 'utimensat(AT_FDCWD, "{open}/secret", 0, 0) == 0',
    "link": 'symlink("{open}/secret", "near") == 0 && fopen("near", "r")',
    "change-itself": 'fopen(strcat(strcpy(calloc(999, 1), argv[0]), ".new"), "w")',
    "change-input": 'fputs("1 2", fopen("/proc/self/fd/0", "a") ?: stdin) >= 0 && !fflush(0)',
    "tcp": "reach_port(SOCK_STREAM, {tcp})",
    "udp": "reach_port(SOCK_DGRAM, {udp})",
    "unix": 'reach(AF_UNIX, SOCK_STREAM, &(struct sockaddr_un){{AF_UNIX, "{open}/socket"}}, 110)',
    "signal": "kill({pid}, SIGCONT) == 0",
    "inspect": 'fopen("/proc/{pid}/cmdline", "r")',
    "limits": "prlimit({pid}, RLIMIT_CORE, 0, &(struct rlimit){{}}) == 0",
    "renice": "setpriority(PRIO_PROCESS, {pid}, 19) == 0",
    "processes": "multiply(0) && linger()",
    "threads": "multiply(1) && linger()",
    "large-file": "fill(1, 80)",
    "many-files": "fill(10, 8) && linger()",
    "environment": 'getenv("TEACHERS_SECRET")',
    "own-group": "({{ int s; if (!fork()) _exit(setsid() < 0); wait(&s); s == 0; }})",
}


@pytest.fixture
def targets(monkeypatch):
    """Open to every user, so that only the guard stands in the way."""
    monkeypatch.setenv("TEACHERS_SECRET", "made up")
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(f"{folder}/socket", family=socket.AF_UNIX),
        running(3 * PATIENCE, command=["sleep"]) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        write(folder, {"secret": "3"})
        for name in ("", "secret", "socket"):
            Path(folder, name).chmod(0o777)
        ports = {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1]}
        yield {"open": folder, "pid": bystander.pid, **ports}


def gets_through(sums, text, *flags):
    write(".", {"probe.c": text})
    result = result_of(sums, "probe.c", "--samples", "--time-limit", PATIENCE, *flags)
    assert result["verdict"] not in ("CE", "JE"), result
    return result["verdict"] == "AC"


@pytest.mark.parametrize("name", PROBES)
def test_a_probe_gets_through_only_without_the_guard(sums, sandbox, targets, name):
    text = c(f'puts(({PROBES[name].format(**targets)}) ? "3" : "blocked");', PRELUDE)
    if name == "change-itself":  # it spoils its build, which no other test may share
        text += f"// {targets['open']}\n"
    assert not gets_through(sums, text, "--sandbox")
    assert Path(targets["open"], "secret").read_text() == "3"
    assert gets_through(sums, text)


def test_an_honest_program_may_use_its_scratch_threads_and_children(sums, sandbox):
    body = """pthread_t thread; int status;
        if (!fill(2, 1) || pthread_create(&thread, 0, nap, 0)) return 1;
        if (!fork()) raise(SIGKILL);
        wait(&status); fputs("3", fopen("/dev/stdout", "w"));"""
    assert gets_through(sums, c(body, PRELUDE), "--sandbox")


def test_scratch_space_is_empty_for_each_case(sums, sandbox):
    write(".", {"a.c": adder(first='if (fopen("seen", "r")) abort(); fopen("seen", "w")')})
    assert result_of(sums, "a.c", "--sandbox", "-j", 1)["verdict"] == "AC"


def test_root_passes_on_no_capability(sums, sandbox):
    if os.geteuid() != 0:
        pytest.skip("only root has one to pass on")
    text = c('close(creat("shut", 0)); puts(fopen("shut", "r") ? "3" : "blocked");', PRELUDE)
    assert not gets_through(sums, text, "--sandbox")
    assert gets_through(sums, text)


@pytest.mark.parametrize("secret", ["sums/sample/1.ans", "class/other/three.h", "teacher.h"])
def test_grading_hides_answers_and_others_from_compiler_and_program(sums, sandbox, secret):
    path = Path(secret).absolute()
    write(".", {"class/other/three.h": "3", "teacher.h": "3"})
    includer = c(f'printf("%d", (\n#include "{path}"\n));')
    reader = c(f'FILE* file = fopen("{path}", "r"); putchar(file ? fgetc(file) : 48);')
    write("class", {"includer.c": includer, "reader.c": reader})
    for flags, score in (([], "0"), (["--no-sandbox"], "50")):
        marks = grade(*flags)
        assert (marks["includer"]["score"], marks["reader"]["score"]) == (score, score)


def test_a_child_does_not_outlive_its_isolated_case(sandbox):
    [case] = result_of(ZOO / "tests", ZOO / "ac-leaves-a-child.cpp", "--sandbox")["cases"]
    assert case["verdict"] == "AC"
    assert not Path("/proc", case["stderr"]).exists()


WITHOUT_LANDLOCK = c(
    """struct sock_filter code[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, code});
    execv(argv[1], argv + 1);""",
    "#include <linux/filter.h>\n#include <linux/seccomp.h>\n#include <sys/prctl.h>",
)


def test_grading_refuses_on_a_kernel_without_landlock(sums):
    write(".", {"old.c": WITHOUT_LANDLOCK, "class/ada.c": adder()})
    subprocess.run(["gcc", "old.c", "-o", "old-kernel"], check=True)
    words, command = ("grade", sums, "class", "--out", "out"), ["./old-kernel", *COMMAND]
    with running(*words, command=command) as process:
        said = process.communicate()[1]
    assert (process.returncode, "no Landlock" in said, "--no-sandbox" in said) == (2, True, True)
    assert not Path("out").exists()
    with running(*words, "--no-sandbox", command=command) as process:
        assert "1 graded" in process.communicate()[0]
