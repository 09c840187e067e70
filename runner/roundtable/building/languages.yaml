# The first language that claims an extension is the default for it.
# docs/reference.md explains the keys and how to add to this table.
version: 1
languages:
  cpp:
    name: C++ (g++)
    example: int main() {}
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    family: gcc
    compile: [g++, -std=gnu++20, -O2, -DONLINE_JUDGE, "{sources}", -o, "{binary}"]
    run: ["{binary}"]
    main: \bmain\s*\(
    out_of_memory: std::bad_alloc
    install: sudo apt install g++
  clang:
    name: C++ (clang++)
    example: int main() {}
    extensions: [.cpp, .cc, .cxx, .c++, .C]
    family: clang
    compile: [clang++, -std=gnu++20, -O2, -DONLINE_JUDGE, "{sources}", -o, "{binary}"]
    run: ["{binary}"]
    main: \bmain\s*\(
    out_of_memory: std::bad_alloc
    install: sudo apt install clang
  c:
    name: C (gcc)
    example: int main() {}
    extensions: [.c]
    family: gcc
    compile: [gcc, -std=gnu17, -O2, -DONLINE_JUDGE, "{sources}", -o, "{binary}", -lm]
    run: ["{binary}"]
    main: \bmain\s*\(
    install: sudo apt install gcc
  python:
    name: Python 3
    example: pass
    extensions: [.py, .py3]
    compile: ["{python}", -I, -S, -m, py_compile, "{sources}"]
    run: ["{python}", -B, "{folder}/{main}"]
    environment: ["PYTHONPATH={origin}", PYTHONUTF8=1]
    main: __main__|\binput\s*\(|\bstdin\b
    out_of_memory: MemoryError
  java:
    name: Java
    example: class Main { public static void main(String[] words) {} }
    extensions: [.java]
    family: java
    compile: [javac, -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData,
              "-proc:none", -encoding, UTF-8, -d, ., "{sources}"]
    run: [java, -XX:+UseSerialGC, -XX:-UsePerfData, "-Xmx{memory}m", "-Xss{stack}m",
          -Dfile.encoding=UTF-8, -Dstdout.encoding=UTF-8, -cp, "{folder}", "{class}"]
    main: \bvoid\s+main\s*\(
    extra_memory: 128
    out_of_memory: java.lang.OutOfMemoryError
    readable: [/etc/java*]
    install: sudo apt install default-jdk-headless
  rust:
    name: Rust
    example: fn main() {}
    extensions: [.rs]
    locate: [rustc, --print, sysroot]
    compile: [rustc, --edition=2021, -O, --crate-name, main, "./{main}", -o, "{binary}"]
    run: ["{binary}"]
    main: \bfn\s+main\s*\(
    out_of_memory: memory allocation of
    install: sudo apt install rustc
  go:
    name: Go
    example: package main; func main() {}
    extensions: [.go]
    locate: [go, env, GOROOT]
    compile: [go, build, -o, "{binary}", "{sources}"]
    run: ["{binary}"]
    environment: ["GOCACHE={shared}", "GOROOT={home}", "GOMEMLIMIT={memory}MiB", GO111MODULE=off,
                  GOTOOLCHAIN=local, CGO_ENABLED=0, GOFLAGS=-buildvcs=false, GO_TELEMETRY_CHILD=2]
    main: \bfunc\s+main\s*\(
    out_of_memory: "runtime: out of memory"
    readable: [/usr/share/go*]
    install: sudo apt install golang-go
