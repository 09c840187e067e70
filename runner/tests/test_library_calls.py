"""What honest programs do works in isolation, and what isolation refuses is named."""

import shutil
from pathlib import Path

import pytest

from roundtable.building.program import BuildSettings
from roundtable.building.source import Source
from roundtable.execution.executor import Job
from roundtable.judging.engine import Engine
from roundtable.model.problem import Limits
from support import PATIENCE, c, grade, result_of, write

pytestmark = pytest.mark.privileges
HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in ("fcntl", "pwd", "semaphore", "signal", "sys/shm", "sys/socket", "sys/stat")
)
RAISES_ITS_STACK = """import resource, threading
resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, resource.getrlimit(resource.RLIMIT_STACK)[1]))
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(sum(map(int, input().split())))).start()
"""
HONEST = {
    "main.c": c(
        """struct stat status;
        char line[9];
        FILE* file = tmpfile();
        CHECK(file && fputs("x", file) >= 0 && !fseek(file, 0, SEEK_SET) && fgetc(file) == 'x');
        CHECK(!close(creat("own", 0600)) && !chmod("own", 0700));
        CHECK(!utimensat(AT_FDCWD, "own", 0, 0));
        CHECK(!stat("own", &status) && (status.st_mode & 0777) == 0700);
        CHECK(sem_open("/roundtable-test", O_CREAT, 0600, 1) && !sem_unlink("/roundtable-test"));
        CHECK(fopen("/dev/null", "w") && fread(line, 1, 8, fopen("/dev/urandom", "r")) == 8);
        CHECK(sysconf(_SC_NPROCESSORS_ONLN) > 0 && system("true") == 0);
        getpwuid(getuid());
        fputs(fgets(line, 9, fopen("/dev/stdin", "r")), fopen("/dev/stdout", "w"));""",
        HEADERS + "#define CHECK(what) if (!(what)) return puts(#what), 1",
    ),
    "main.py": """import asyncio, concurrent.futures, multiprocessing
import os, shutil, subprocess, tempfile
if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as file:
        shutil.copy2(file.name, folder)
    forking = multiprocessing.get_context("fork")
    with forking.Pool(2) as pool, concurrent.futures.ProcessPoolExecutor(2, forking) as other:
        assert pool.map(abs, [-1]) == list(other.map(abs, [-1]))
    subprocess.run(["true"], check=True)
    assert os.cpu_count()
    print(asyncio.run(asyncio.to_thread(input)))
""",
    "Main.java": """import java.nio.file.*;
public class Main {
    public static void main(String[] words) throws Exception {
        java.io.File.createTempFile("sum", ".txt").delete();
        Path path = Files.createTempFile("sum", ".txt");
        Files.write(path, System.in.readAllBytes());
        Files.readAllLines(path).parallelStream().forEach(System.out::println);
    }
}""",
    "main.rs": """fn main() {
    let path = std::env::temp_dir().join("note");
    std::fs::write(&path, std::io::stdin().lines().next().unwrap().unwrap()).unwrap();
    let reader = std::thread::spawn(move || std::fs::read_to_string(path).unwrap());
    std::thread::available_parallelism().unwrap();
    println!("{}", reader.join().unwrap());
}""",
}
TOOLS = {".c": "gcc", ".py": "sh", ".java": "javac", ".rs": "rustc"}
REFUSED = {
    "socket(AF_INET, SOCK_STREAM, 0)": "the system call socket",
    "shmget(IPC_PRIVATE, 0, 0)": "the system call shmget",
    'fopen("/no-such-folder/out.txt", "w")': "a write outside the scratch folder",
    'mkdir("../beside", 0700)': "a write outside the scratch folder",
    "kill(getppid(), 0)": "a call on another process",
    "for (int i = 0; i < 140; ++i) if (!fork()) _exit(0)": "more than 128 processes and threads",
    'pwrite(creat("large", 0600), "x", 1, 80 << 20)': "more scratch space",
    'fopen("/no-such-folder/in.txt", "r")': "",
}


@pytest.fixture
def run_isolated(sandbox):
    """Gives the result of each case, one for each list of arguments, and the last one's output."""

    def run(name, text, *cases):
        source = Source(name, engine.languages.of_file(name), {name: text.encode()}, name)
        settings = BuildSettings(seconds=PATIENCE, sandbox=engine.sandbox([]))
        program = engine.builder.build(source, settings)
        command = program.command(Limits(time=PATIENCE))
        output = Path("output").absolute()
        jobs = [Job(text=b"7\n", arguments=words, save_output=output) for words in cases or [()]]
        results = [engine.executor.run_one(command, job, program.isolation) for job in jobs]
        return results, output.read_text()

    with Engine() as engine:
        yield run


@pytest.mark.parametrize("name", HONEST)
def test_ordinary_calls_work_and_meet_no_refusal(run_isolated, name):
    if not shutil.which(TOOLS[Path(name).suffix]):
        pytest.skip("this language is not installed")
    [result], output = run_isolated(name, HONEST[name])
    assert (result.verdict, output, result.refused) == ("AC", "7\n", ""), result.stderr


def test_a_named_file_in_tmp_is_the_programs_own(run_isolated):
    body = """char name[] = "/tmp/roundtable-test-XXXXXX";
        write(mkstemp(name), "x", 1);
        printf("%c %s", fgetc(fopen(name, "r")), name);"""
    [result], output = run_isolated("main.c", c(body))
    letter, name = output.split()
    assert (result.verdict, letter, Path(name).exists()) == ("AC", "x", False)


def test_each_refusal_is_named(run_isolated):
    steps = "".join(f"case {number}: {step}; break;" for number, step in enumerate(REFUSED))
    text = c(f"switch (atoi(argv[1])) {{ {steps} }}", HEADERS)
    results, _ = run_isolated("main.c", text, *[(str(n),) for n in range(len(REFUSED))])
    assert [result.refused for result in results] == list(REFUSED.values())


@pytest.mark.parametrize("flags", [[], ["--sandbox"]])
def test_a_program_may_raise_its_stack_limit(sums, flags):
    write(".", {"a.py": RAISES_ITS_STACK})
    assert result_of(sums, "a.py", "--time-limit", PATIENCE, *flags)["verdict"] == "AC"


def test_a_student_who_uses_a_temporary_file_gets_full_marks(sums):
    body = """int a, b; FILE* file = tmpfile(); scanf("%d %d", &a, &b);
        fprintf(file, "%d", a + b); rewind(file); fscanf(file, "%d", &a); printf("%d", a);"""
    write("class", {"ann.c": c(body)})
    assert grade()["ann"]["score"] == "100"
