// The seccomp filter of an isolated program: a list of what is allowed, with everything else
// refused. Calls that start a task or name a process are put to the SyscallSupervisor.
#pragma once

#include <linux/filter.h>

#include <vector>

namespace executor {

using FilterCode = std::vector<sock_filter>;

FilterCode syscall_filter();

// Whether this call makes a process or thread.
bool starts_task(int call);

}  // namespace executor
