// Answers what the filter cannot decide by itself: a new task needs room, and a call that names a
// process must name one in the program's own group. Remembers what the program was refused.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "sandbox/file_broker.hpp"
#include "sandbox/seccomp_listener.hpp"
#include "support/posix.hpp"

namespace executor {

class SyscallSupervisor {
public:
    static constexpr long long kMostTasks = 128;

    // How many processes and threads the program has now.
    using TaskCounter = std::function<long long()>;

    // Without a listener, as for a program that is not isolated, nothing is ever asked.
    SyscallSupervisor(Fd listener, pid_t group, const FileView* files, TaskCounter count_tasks)
        : listener_(std::move(listener)),
          group_(group),
          files_(files),
          count_tasks_(std::move(count_tasks)) {}

    int fd() const { return listener_.fd(); }  // readable when a question waits
    void answer_one();
    void close() { listener_.close(); }

    // The latest refusal, in a few words; empty if there was none.
    const std::string& refused() const { return refused_; }

private:
    Ruling decide(const Question& question);
    Ruling refuse(std::string what, int error);
    bool admit_task();
    Ruling rule_on_target(pid_t target);

    SeccompListener listener_;
    pid_t group_;
    const FileView* files_;
    TaskCounter count_tasks_;
    long long tasks_ = 1;
    std::string refused_;
};

}  // namespace executor
