"""Java programs start, and are built, the way that the JDK's own tools would."""

import os
import re
import shutil
from pathlib import Path

import pytest

from support import PATIENCE, grade, refusal, result_of, write

pytestmark = pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")
PATIENT = "--time-limit", PATIENCE, "--compile-limit", PATIENCE
ADDER = """class Adder { static final long BIG = 1L << 40;
    static int add(int a, int b) { return a + b; }
    public static void main(String[] words) { System.out.println("self-test"); } }"""
CLASSLESS = "void main() { IO.println(3); }"


def main(sum_="1 + 2", name="public class Main"):
    return f"{name} {{ public static void main(String[] words) {{ System.out.println({sum_}); }} }}"


@pytest.fixture(autouse=True)
def one_case():
    write("sums", {"1.in": "", "1.ans": "3\n"})


def use_jdk(wanted, monkeypatch):
    for release in sorted(Path("/usr/lib/jvm").glob("*/release")):
        version = int(re.search(r'JAVA_VERSION="(\d+)', release.read_text())[1])
        if version in wanted and (release.parent / "bin/javac").exists():
            monkeypatch.setenv("PATH", str(release.parent / "bin"), prepend=os.pathsep)
            return
    pytest.skip("no such JDK is installed")


def test_the_class_to_start_and_the_files_to_build():
    unit_test = "import org.junit.Test;\npublic class MainTest { @Test public void adds() {} }"
    students = {
        "first-main/Main.java": ADDER + main("Adder.add(1, 2)"),
        "nested/a.java": "package p; class A { " + main(name="static class B") + " }",
        "tested/src/Main.java": main("Adder.add(1, 2)"),
        "tested/src/Adder.java": ADDER,
        "tested/test/MainTest.java": unit_test,
        "unclear/a.java": ADDER + main(name="class Other"),
    }
    write("class", students)
    marks = grade(*PATIENT)
    assert "several classes could be the program: Adder, Other" in marks.pop("unclear")["notes"]
    assert [row["score"] for row in marks.values()] == ["100"] * 3


@pytest.mark.parametrize(("package", "flags"), [("", []), ("app", ["--sandbox"])])
def test_a_package_beside_the_file(package, flags):
    heading = f"package {package};" if package else ""
    files = {
        Path(package, "Main.java"): f"{heading} import tools.Three;" + main("Three.VALUE"),
        "tools/Three.java": "package tools; public class Three { public static int VALUE = 3; }",
        "words.java": "unfinished",
    }
    write("own", files)
    assert result_of("sums", Path("own", package, "Main.java"), *flags, *PATIENT)["verdict"] == "AC"


def test_one_array_may_take_nearly_all_the_memory():
    write(".", {"Main.java": main("new int[60_000_000].length / 20_000_000")})
    limits = 256, 200
    results = [result_of("sums", "Main.java", "--memory-limit", mib, *PATIENT) for mib in limits]
    assert [result["verdict"] for result in results] == ["AC", "MLE"]


def test_a_classless_main_runs(monkeypatch):
    use_jdk(range(25, 99), monkeypatch)
    write(".", {"my sum-1.java": CLASSLESS + ADDER.replace("static void", "void")})
    assert result_of("sums", "my sum-1.java", "--sandbox", *PATIENT)["verdict"] == "AC"


@pytest.mark.parametrize("text", [CLASSLESS, "class Main { void main() {} }"])
def test_an_older_jdk_is_named_as_the_cause(text, monkeypatch):
    use_jdk(range(25), monkeypatch)
    write(".", {"Main.java": text})
    assert "needs Java 25" in refusal("test", "sums", "Main.java", *PATIENT)
