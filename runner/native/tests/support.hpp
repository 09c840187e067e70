// Files, seeded random text, and runs of the sanitized executor with the actor as its programs.
#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "support/posix.hpp"

namespace executor::tests {

Fd file_with(std::string_view content);
std::string contents(int file);
std::string contents(const std::string& path);
std::string random_text(std::mt19937& random, std::string_view alphabet, int longest);
bool is_alive(pid_t pid);

// Any user may enter it, as an isolated program has to.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + '/' + name; }
    // Each returns the path of what it made.
    std::string write(const std::string& name, std::string_view content) const;
    std::string folder(const std::string& name) const;
    std::string fifo(const std::string& name) const;

private:
    std::string path_;
};

// One record of a request.
class Record {
public:
    Record(std::initializer_list<std::string_view> fields = {});
    Record operator+(const Record& more) const;
    std::string bytes() const;

private:
    std::string body_;
};

// A program that CMake builds beside the tests.
std::string built(const std::string& name);

// The fields that cast the actor in a role, with limits that no busy machine reaches.
Record actor(const std::string& role, std::initializer_list<std::string_view> steps,
             const std::string& path = built("actor"));

// One line of the executor's output.
struct Reply {
    std::string line;

    // The text or number under a key; empty if there is none.
    std::string operator[](const std::string& key) const;
    long long number(const std::string& key) const { return std::stoll((*this)[key]); }
    // "VERDICT: message", or the verdict alone.
    std::string outcome() const;
};

class ExecutorRun {
public:
    ExecutorRun(const Record& batch, const std::vector<Record>& jobs, const char* flag = nullptr);
    ExecutorRun(const ExecutorRun&) = delete;
    ~ExecutorRun();

    pid_t pid() const { return pid_; }
    // Waits for the end, and returns the exit status.
    int wait();
    std::vector<Reply> replies() const;
    std::string complaint() const { return contents(stderr_.get()); }
    Strings files_left() const;

private:
    TemporaryFolder temporary_;
    Fd stdout_, stderr_;
    pid_t pid_ = -1;
};

// These fail the test unless the executor ends well and says nothing, so on any sanitizer report.
std::vector<Reply> judge_all(const Record& batch, const std::vector<Record>& jobs);
Reply judge_one(const Record& batch, const Record& job = {});

}  // namespace executor::tests
