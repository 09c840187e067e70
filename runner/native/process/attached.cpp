#include "process/attached.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "support/posix.hpp"

namespace executor {

std::string run_attached(char* const* argv, long long stack_kib) {
    const pid_t child = must(fork(), "fork");
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        rlimit stack{};
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur = std::min<rlim_t>(stack_kib * 1024, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
        execvp(argv[0], argv);
        std::perror(argv[0]);
        _exit(127);
    }
    // The terminal sends these to the program too, and a debugger goes on after them.
    const auto on_interrupt = std::signal(SIGINT, SIG_IGN);
    const auto on_quit = std::signal(SIGQUIT, SIG_IGN);
    int status = 0;
    rusage usage{};
    must(wait4(child, &status, 0, &usage), "wait4");
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGQUIT, on_quit);
    const long long cpu_us = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000LL +
                             usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    const int ending = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    return "{\"status\":" + std::to_string(ending) + ",\"cpu_us\":" + std::to_string(cpu_us) +
           ",\"memory_kib\":" + std::to_string(usage.ru_maxrss) + '}';
}

}  // namespace executor
