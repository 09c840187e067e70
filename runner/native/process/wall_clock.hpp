// Finds how long a program has slept or blocked by its own doing, whatever the machine's load.
// Time in which it, its partner or this worker had work to do, with or without a core, is not that.
#pragma once

#include <sys/types.h>

#include <unordered_map>
#include <vector>

#include "process/process_tree.hpp"

namespace executor {

class WallClock {
public:
    explicit WallClock(long long started_us) : looked_us_(started_us) {}

    // The worker has had something to read, write or answer, so the program may have waited for it.
    void note_service() { served_ = true; }

    bool look_due() const;
    // Accounts for the time since the last look. Takes every process below the worker.
    void look(const std::vector<ProcessStatus>& processes, pid_t partner_group);

    long long asleep_us() const { return asleep_us_; }
    // Unlike the kernel's totals, this keeps children that nobody waited for.
    long long cpu_seen_us() const { return cpu_seen_us_; }

private:
    std::unordered_map<pid_t, ThreadStatus> threads_;
    long long looked_us_, worker_busy_us_ = 0, asleep_us_ = 0, cpu_seen_us_ = 0;
    bool served_ = false;
};

}  // namespace executor
