#include "process/run_verdict.hpp"

#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <string>
#include <utility>

namespace executor {
namespace {

std::string signal_name(int number) {
    constexpr std::pair<int, const char*> kNames[] = {
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
        {SIGBUS, "SIGBUS"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"}, {SIGTRAP, "SIGTRAP"}};
    std::string name = "signal " + std::to_string(number);
    for (const auto& [known, known_name] : kNames) {
        if (known == number) name = known_name;
    }
    return name + " (" + strsignal(number) + ")";
}

std::string memory_size(long long kib) {
    return kib % 1024 == 0 ? std::to_string(kib / 1024) + " MiB" : std::to_string(kib) + " KiB";
}

}  // namespace

CaseResult judge_run(const Command& limits, const Usage& usage, int wait_status, Breach breach) {
    CaseResult result;
    result.cpu_us = usage.cpu_us;
    result.wall_us = usage.wall_us;
    result.memory_kib = usage.memory_kib;
    if (WIFEXITED(wait_status)) result.status = WEXITSTATUS(wait_status);
    if (usage.over_memory(limits)) {
        result.set(Verdict::MLE, "used more than " + memory_size(limits.memory_kib));
    } else if (breach == Breach::output) {
        result.set(Verdict::OLE, "printed more than " + memory_size(limits.output_bytes >> 10));
    } else if (breach == Breach::scratch_space) {
        result.set(Verdict::OLE, "filled its scratch space");
    } else if (usage.over_cpu(limits)) {
        result.set(Verdict::TLE,
                   "used more than " + std::to_string(limits.cpu_ms) + " ms of CPU time");
    } else if (breach == Breach::wall_time) {
        result.set(Verdict::TLE, "still waiting after " + std::to_string(limits.wall_ms) +
                                     " ms: asleep, or blocked on input");
        result.wall_timeout = true;
    } else if (breach == Breach::starvation) {
        result.set(Verdict::TLE, "still waiting for its turn after " +
                                     std::to_string(usage.wall_us / 1'000'000) +
                                     " s: the machine may be too busy");
        result.wall_timeout = result.starved = true;
    } else if (WIFSIGNALED(wait_status) && WTERMSIG(wait_status) == SIGXFSZ) {
        result.set(Verdict::OLE, "wrote a file larger than its scratch space");
    } else if (WIFSIGNALED(wait_status)) {
        result.set(Verdict::RE, "killed by " + signal_name(WTERMSIG(wait_status)));
    } else if (result.status != 0) {
        result.set(Verdict::RE, "exit status " + std::to_string(WEXITSTATUS(wait_status)));
    }
    return result;
}

}  // namespace executor
