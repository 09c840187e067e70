"""The languages that we know. The first to claim an extension is the default for it.

docs/reference.md explains the fields, and how users add to the table.
"""

from typing import NamedTuple

YOUNG_HEAP_MIB = 48


class Language(NamedTuple):
    key: str
    name: str
    extensions: tuple[str, ...]
    compile: tuple[str, ...] = ()
    run: tuple[str, ...] = ("{binary}",)
    family: str = ""
    environment: tuple[str, ...] = ()
    locate: tuple[str, ...] = ()
    main: str = ""
    extra_memory: int = 0
    out_of_memory: str = ""
    readable: tuple[str, ...] = ()
    install: str = ""
    example: str = ""

    @property
    def is_c_family(self) -> bool:
        return self.family in ("gcc", "clang")

    @property
    def is_python(self) -> bool:
        return ".py" in self.extensions

    @property
    def is_cpp(self) -> bool:
        return self.is_c_family and ".c" not in self.extensions


def _words(*lines: str) -> tuple[str, ...]:
    return tuple(" ".join(lines).split())


_CPP = Language(
    "cpp",
    "C++ (g++)",
    (".cpp", ".cc", ".cxx", ".c++", ".C"),
    _words("g++ -std=gnu++20 -O2 -DONLINE_JUDGE {sources} -o {binary}"),
    family="gcc",
    main=r"\bmain\s*\(",
    out_of_memory="std::bad_alloc",
    install="sudo apt install g++",
    example="int main(void) { return 0; }\n",
)
_PYTHON = Language(
    "python",
    "Python 3",
    (".py", ".py3"),
    _words("{python} -I -S -m py_compile {sources}"),
    _words("{python} -B {folder}/{main}"),
    environment=("PYTHONPATH={origin}", "PYTHONUTF8=1", "PYTHONUNBUFFERED="),
    main=r"__main__|\binput\s*\(|\bstdin\b",
    out_of_memory="MemoryError",
    example="pass\n",
)
# An array must fit in one generation, so the old one alone gets the whole limit.
_JVM = (
    "java -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m "
    f"-Xmx{{heap}}m -XX:MaxNewSize={YOUNG_HEAP_MIB}m "
    "-Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"
)

# Users may have described these themselves before we did; see languages_file.py.
ADDED_LATER = (
    _PYTHON._replace(
        key="pypy",
        name="PyPy 3",
        compile=("pypy3", *_PYTHON.compile[1:]),
        run=("pypy3", *_PYTHON.run[1:]),
        # Else its youngest generation is half the processor's cache, which may be 100 MiB.
        environment=(*_PYTHON.environment, "PYPY_GC_NURSERY=4M"),
        extra_memory=64,
        install="sudo apt install pypy3",
    ),
    Language(
        "kotlin",
        "Kotlin",
        (".kt",),
        _words("kotlinc -nowarn -include-runtime -d program.jar {sources}"),
        _words(_JVM, "-jar {folder}/program.jar"),
        environment=(
            "JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
            "-Dfile.encoding=UTF-8",
        ),
        main=r"\bfun\s+main\s*\(",
        extra_memory=128,
        out_of_memory="java.lang.OutOfMemoryError",
        readable=("/etc/java*", "/usr/share/java", "/usr/share/maven-repo"),
        install="sudo apt install kotlin",
        example="fun main() {}\n",
    ),
    Language(
        "csharp",
        "C# (Mono)",
        (".cs",),
        _words(
            "mcs -optimize+ -warn:0 -codepage:utf8 -define:ONLINE_JUDGE -r:System.Numerics",
            "-out:program.exe {sources}",
        ),
        _words("mono {folder}/program.exe"),
        environment=("MONO_DEBUG=no-gdb-backtrace", "MONO_DISABLE_SHARED_AREA=1"),
        main=r"\b(?:void|int|Task)\s+Main\s*\(",
        extra_memory=32,
        out_of_memory="OutOfMemoryException",
        readable=("/etc/mono", "/proc/self/maps"),
        install="sudo apt install mono-mcs libmono-system-numerics4.0-cil",
        example="class Program { static void Main() {} }\n",
    ),
    Language(
        "javascript",
        "JavaScript (Node.js)",
        (".js", ".mjs", ".cjs"),
        _words("node --check ./{main}"),
        _words("node --stack-size={half_stack_kib} --max-old-space-size={memory} {folder}/{main}"),
        main=r"\bprocess\.stdin\b|\breadFileSync\(\s*(?:0|.\/dev\/stdin)",
        extra_memory=64,
        out_of_memory="heap out of memory",
        readable=("/etc/ssl/openssl.cnf",),
        install="sudo apt install nodejs",
        example="\n",
    ),
)

KNOWN = (
    _CPP,
    _CPP._replace(
        key="clang",
        name="C++ (clang++)",
        compile=("clang++", *_CPP.compile[1:]),
        family="clang",
        install="sudo apt install clang",
    ),
    _CPP._replace(
        key="c",
        name="C (gcc)",
        extensions=(".c",),
        compile=_words("gcc -std=gnu17 -O2 -DONLINE_JUDGE {sources} -o {binary} -lm"),
        install="sudo apt install gcc",
    ),
    _PYTHON,
    Language(
        "java",
        "Java",
        (".java",),
        _words(
            "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData",
            "-proc:none -encoding UTF-8 -d . {sources}",
        ),
        _words(_JVM, "-cp {folder} {class}"),
        family="java",
        main=r"\bvoid\s+main\s*\(",
        extra_memory=128,
        out_of_memory="java.lang.OutOfMemoryError",
        readable=("/etc/java*",),
        install="sudo apt install default-jdk-headless",
        example="public class Main { public static void main(String[] words) {} }\n",
    ),
    Language(
        "rust",
        "Rust",
        (".rs",),
        _words("rustc --edition=2021 -O --crate-name main ./{main} -o {binary}"),
        locate=_words("rustc --print sysroot"),
        main=r"\bfn\s+main\s*\(",
        out_of_memory="memory allocation of",
        install="sudo apt install rustc",
        example="fn main() {}\n",
    ),
    Language(
        "go",
        "Go",
        (".go",),
        _words("go build -o {binary} {sources}"),
        environment=_words(
            "GOCACHE={shared} GOROOT={home} GOMEMLIMIT={memory}MiB GO111MODULE=off CGO_ENABLED=0",
            "GOTOOLCHAIN=local GOFLAGS=-buildvcs=false GO_TELEMETRY_CHILD=2",
        ),
        locate=_words("go env GOROOT"),
        main=r"\bfunc\s+main\s*\(",
        out_of_memory="runtime: out of memory",
        readable=("/usr/share/go*",),
        install="sudo apt install golang-go",
        example="package main\n\nfunc main() {}\n",
    ),
    *ADDED_LATER,
)
