// The seccomp filter of an isolated program: a list of what is allowed. Calls that start a task,
// name a process or change a file are put to the SyscallSupervisor. So is the rest, to be refused
// and reported, unless runtimes try it as a matter of course.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace executor {

using FilterCode = std::vector<sock_filter>;

struct FilterOptions {
    bool jailed = false;         // so all but its own files are mounted read-only
    bool local_sockets = false;  // no other program's can be reached
    bool asks_to_read = false;   // so that it finds the files that the broker keeps for it
    bool unsupervised = false;   // nobody is asked: forbidden calls fail, and the rest is allowed
};

FilterCode syscall_filter(FilterOptions options);

// Whether this call makes a process or thread.
bool starts_task(int call);
// Whether its first argument is a process or thread.
bool names_process(int call);
// nullptr for a call that is merely unlisted.
const char* forbidden_call_name(int call);

}  // namespace executor
