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

struct ThreadStatus {
    pid_t id = 0;
    bool has_work = false;                // it runs, or waits for a core or a disk
    long long cpu_us = 0, queued_us = 0;  // on a core, and waiting for one

    long long busy_us() const { return cpu_us + queued_us; }
};

ThreadStatus read_thread(pid_t process, pid_t thread);
std::vector<ThreadStatus> read_threads(pid_t process);

// With each page counted once, however many of them share it. Walks all their pages, so it is dear.
long long joint_memory_kib(const std::vector<ProcessStatus>& processes);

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
