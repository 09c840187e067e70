// Measures the time and memory of a program and of everything that it started.
#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "process/process_tree.hpp"
#include "protocol/request.hpp"

namespace executor {

inline constexpr int kTickMs = 10;  // between two samples

struct Usage {
    long long cpu_us = 0, wall_us = 0, memory_kib = 0;

    bool over_memory(const Command& limits) const { return memory_kib > limits.memory_kib; }
    bool over_cpu(const Command& limits) const { return cpu_us > limits.cpu_ms * 1000; }
};

class UsageMeter {
public:
    UsageMeter(pid_t pid, long long started_us) : pid_(pid), started_us_(started_us) {}

    // The other side of a dialogue, or nullptr. Neither is charged for the other.
    void set_partner(const UsageMeter* partner) { partner_ = partner; }

    const Usage& usage() const { return usage_; }

    bool sample_due() const;
    // Looking for children is dear, so most samples read one process. True if this one read all.
    bool sample();

    // Time spent queueing for a core, or on the partner's turn, is not the program's fault.
    bool over_wall(const Command& limits) const;

    long long count_tasks();

    // Kills the process group and takes the kernel's final figures. Returns the wait status.
    int kill_and_reap();

private:
    std::vector<ProcessStatus> family();
    std::optional<long long> reap(pid_t who, int& status);

    pid_t pid_;
    long long started_us_;
    const UsageMeter* partner_ = nullptr;
    ProcessTree tree_;
    Usage usage_;
    long long samples_ = 0;
    bool has_children_ = false;
};

}  // namespace executor
