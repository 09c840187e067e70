// Generators and validators use the standard streams, so a test runs each in a child process.
#pragma once

#include <unistd.h>

#include <iostream>
#include <sstream>
#include <string>

namespace child_runs {

// With the seed 1. The output goes to stderr.
template <class Main>
[[noreturn]] void as_generator(std::string size, std::string shape, Main main) {
    std::string program = "generator", seed = "1";
    char* arguments[] = {program.data(), seed.data(), size.data(), shape.data()};
    dup2(STDERR_FILENO, STDOUT_FILENO);
    _exit(main(4, arguments));
}

template <class Main>
[[noreturn]] void as_validator(const std::string& text, Main main) {
    std::ios::sync_with_stdio(false);  // the first such call replaces the buffer of cin
    std::stringbuf input(text);
    std::cin.rdbuf(&input);
    _exit(main());
}

}  // namespace child_runs
