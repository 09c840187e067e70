// What the runner asks for. A request is a file of records: the batch, then a job for each case.
// A record is its length as 8 decimal digits, then `key=value` fields, each ended by a NUL.
// A repeated key makes a list.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/posix.hpp"

namespace executor {

// A program and its limits.
struct Command {
    Strings argv, environment;
    std::string directory;  // the scratch folder unless given
    long long cpu_ms = 10'000, wall_ms = 20'000;
    long long memory_kib = 1 << 21, output_bytes = 1 << 30, stderr_bytes = 2048;

    explicit operator bool() const { return !argv.empty(); }
};

struct Isolation {
    bool enabled = false, namespaces = false;
    bool second_user = false;  // in place of Landlock and the supervisor
    Strings readable, writable;
    long long scratch_bytes = 64 << 20;
};

struct Batch {
    long long workers = 1;  // the key is `jobs`, like the flag
    bool stop_at_failure = false;
    bool clean_text = false;  // undo a byte order mark and CR or CRLF line ends in test files
    long long passes = 1;     // above 1, the checker may ask for another run by nextpass.in
    bool any_status = false;  // a solution that exits by itself is judged by its output alone
    bool testlib = false;     // else the Kattis protocol
    std::optional<double> full_points;  // what a checker gives for a wholly right output
    Command solution, generator, validator, reference, checker, interactor;
    Isolation isolation;  // of the solution alone
};

struct Comparison {
    bool ignore_case = false, exact_space = false;
    std::optional<double> absolute, relative;
};

// One case to judge.
struct Job {
    long long index = 0;
    // The input is a file, literal text, or what the generator prints; else it is empty.
    std::string input;
    std::optional<std::string> text;
    Strings generate;
    // Without an answer the reference program gives one; with neither, any output passes.
    std::string answer;
    Strings arguments, checker_arguments;
    std::string files;  // a folder, whose contents the solution finds in its own
    Comparison comparison;
    std::string save_input, save_answer, save_output;
    std::string save_failure;  // gets the input, if the case fails
};

// The record at offset, which moves past it; nothing at the end of the file.
std::optional<std::string> read_record(int fd, off_t& offset);

// Both throw on a field that they do not know, and on a number out of range.
Batch parse_batch(std::string_view record);
Job parse_job(std::string_view record);

}  // namespace executor
