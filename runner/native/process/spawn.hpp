// Starts a program in a process group of its own, without copying this process's memory.
#pragma once

#include <array>
#include <string>

#include "protocol/request.hpp"
#include "sandbox/sandbox.hpp"
#include "support/posix.hpp"

namespace executor {

struct Spawned {
    pid_t pid = -1;
    long long started_us = 0;
    Fd listener;  // of the seccomp filter, if isolated
};

// streams become its stdin, stdout and stderr. Throws if the program cannot be started.
Spawned spawn(const Command& command, const Strings& arguments, const std::string& scratch,
              const Sandbox* sandbox, std::array<int, 3> streams);

}  // namespace executor
