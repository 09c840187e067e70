// Answers what the filter cannot decide by itself: a new task needs room, and a call that names a
// process must name one in the program's own group.
#pragma once

#include <functional>
#include <utility>

#include "support/posix.hpp"

namespace executor {

class SyscallSupervisor {
public:
    static constexpr long long kMostTasks = 128;

    // How many processes and threads the program has now.
    using TaskCounter = std::function<long long()>;

    // Without a listener, as for a program that is not isolated, nothing is ever asked.
    SyscallSupervisor(Fd listener, pid_t group, TaskCounter count_tasks)
        : listener_(std::move(listener)), group_(group), count_tasks_(std::move(count_tasks)) {}

    int fd() const { return listener_.get(); }  // readable when a question waits
    void answer_one();
    void close() { listener_.close(); }

private:
    bool admit_task();
    bool in_group(pid_t target) const;

    Fd listener_;
    pid_t group_;
    TaskCounter count_tasks_;
    long long tasks_ = 1;
};

}  // namespace executor
