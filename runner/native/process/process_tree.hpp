// The processes below this one, as /proc shows them. Workers are subreapers, so orphans stay below.
#pragma once

#include <sys/types.h>

#include <optional>
#include <unordered_set>
#include <vector>

namespace executor {

struct ProcessStatus {
    pid_t pid = 0, parent = 0, group = 0;
    char state = '?';
    long long cpu_us = 0, memory_kib = 0, threads = 0;
};

std::optional<ProcessStatus> read_status(pid_t pid);

// How long a process was ready to run while others had the cores.
long long waited_for_core_us(pid_t pid);

class ProcessTree {
public:
    // Remembers strangers, so that a later call reads only what is new.
    std::vector<ProcessStatus> descendants();

private:
    std::unordered_set<pid_t> strangers_;
};

// Ends every descendant, also those that left their process group.
void kill_descendants();

}  // namespace executor
