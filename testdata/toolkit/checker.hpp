// The frames of checkers and interactors. Both follow the Kattis protocol:
// `program INPUT ANSWER FEEDBACK_DIR`, the contestant's output on stdin, exit status 42 or 43.
// Whoever's reader fails is blamed: `output` gives a wrong answer, the others a judge error.
#pragma once

#include <unistd.h>

#include <csignal>
#include <fstream>
#include <functional>
#include <iostream>
#include <string>

#include "generator.hpp"
#include "reader.hpp"
#include "validator.hpp"

namespace toolkit {

inline constexpr int kJudgeError = 1;

// Runs judge, after which the output must be at its end. Returns main's exit status.
inline int check(int argc, char** argv,
                 const std::function<void(Reader& input, Reader& answer, Reader& output)>& judge) {
    std::filebuf input_file;
    std::filebuf answer_file;
    if (argc < 4 || !input_file.open(argv[1], std::ios::in) ||
        !answer_file.open(argv[2], std::ios::in)) {
        std::cerr << "usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return kJudgeError;
    }
    std::ios::sync_with_stdio(false);
    Reader input(input_file, Spacing::lenient);
    Reader answer(answer_file, Spacing::lenient);
    Reader output(*std::cin.rdbuf(), Spacing::lenient);
    try {
        judge(input, answer, output);
        output.end();
        return kAccepted;
    } catch (const ReadError& error) {
        const char* culprit = error.source == &input ? "input, " : "expected answer, ";
        std::ofstream(std::string(argv[3]) + "/judgemessage.txt")
            << (error.source == &output ? "" : culprit) << error.what() << '\n';
        return error.source == &output ? kRejected : kJudgeError;
    }
}

// Sends one line to the contestant at once.
template <class... Values>
void send_line(const Values&... values) {
    print_line(values...);
    std::cout.flush();
}

// As check, for a judge that talks back through send_line.
inline int interact(int argc, char** argv,
                    const std::function<void(Reader& input, Reader& output)>& judge) {
    std::signal(SIGPIPE, SIG_IGN);  // a contestant who hangs up is wrong, not a crash of ours
    return check(argc, argv, [&](Reader& input, Reader&, Reader& output) {
        judge(input, output);
        std::cout.flush();
        close(STDOUT_FILENO);  // a contestant may read to the end before it exits
    });
}

}  // namespace toolkit
