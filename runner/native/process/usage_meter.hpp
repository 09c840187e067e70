// Measures the time and memory of a program and of everything that it started.
#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "process/process_tree.hpp"
#include "process/wall_clock.hpp"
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
    UsageMeter(pid_t pid, long long started_us)
        : pid_(pid), started_us_(started_us), clock_(started_us) {}

    // The other side of a dialogue, or nullptr. Neither is charged for the other.
    void set_partner(const UsageMeter* partner) { partner_ = partner; }

    const Usage& usage() const { return usage_; }

    bool sample_due() const;
    // Looking for children is dear, so most samples read one process. True if this one read all.
    bool sample(const Command& limits);
    void note_service() { clock_.note_service(); }

    // Only its own CPU time and sleep count, not waits for a core, the worker or the partner.
    bool over_wall(const Command& limits) const;
    // However it spent the time, it has had many times the wall limit.
    bool out_of_patience(const Command& limits) const;

    long long count_tasks();

    // Kills the process group and takes the kernel's final figures. Returns the wait status.
    int kill_and_reap();

private:
    std::vector<ProcessStatus> family();
    void measure_memory(const std::vector<ProcessStatus>& members, long long limit_kib);
    std::optional<long long> reap(pid_t who, int& status);

    pid_t pid_;
    long long started_us_;
    const UsageMeter* partner_ = nullptr;
    WallClock clock_;
    ProcessTree tree_;
    Usage usage_;
    long long samples_ = 0;
    bool has_children_ = false;
};

}  // namespace executor
