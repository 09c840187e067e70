#include "process/usage_meter.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "support/posix.hpp"

namespace executor {

bool UsageMeter::sample_due() const {
    return now_us() - started_us_ - usage_.wall_us >= kTickMs * 1000LL;
}

bool UsageMeter::sample() {
    constexpr int kSamplesPerSearch = 4;
    const bool whole_family = has_children_ || ++samples_ % kSamplesPerSearch == 0;
    std::vector<ProcessStatus> members;
    if (whole_family) {
        members = family();
        has_children_ = members.size() > 1;
    } else if (const auto status = read_status(pid_)) {
        members.push_back(*status);
    }
    long long cpu_us = 0;
    long long memory_kib = 0;
    for (const ProcessStatus& member : members) {
        cpu_us += member.cpu_us;
        memory_kib += member.memory_kib;
    }
    usage_.cpu_us = std::max(usage_.cpu_us, cpu_us);
    usage_.memory_kib = std::max(usage_.memory_kib, memory_kib);
    usage_.wall_us = now_us() - started_us_;
    return whole_family;
}

bool UsageMeter::over_wall(const Command& limits) const {
    constexpr int kLongestWait = 10;  // in wall limits, however busy the machine
    const long long limit = limits.wall_ms * 1000;
    if (usage_.wall_us <= limit) return false;
    long long excused = waited_for_core_us(pid_);
    if (partner_) excused += partner_->usage_.cpu_us + waited_for_core_us(partner_->pid_);
    return usage_.wall_us - excused > limit || usage_.wall_us > kLongestWait * limit;
}

long long UsageMeter::count_tasks() {
    long long tasks = 0;
    for (const ProcessStatus& member : family()) tasks += std::max(member.threads, 1LL);
    return tasks;
}

int UsageMeter::kill_and_reap() {
    usage_.wall_us = now_us() - started_us_;
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    int status = 0;
    long long cpu_us = reap(pid_, status).value_or(0);
    for (int ignored = 0; const auto more = reap(-pid_, ignored);) cpu_us += *more;
    usage_.cpu_us = std::max(usage_.cpu_us, cpu_us);
    return status;
}

std::vector<ProcessStatus> UsageMeter::family() {
    std::vector<ProcessStatus> members = tree_.descendants();
    std::erase_if(members, [&](const ProcessStatus& member) {
        return partner_ && member.group == partner_->pid_;
    });
    return members;
}

// The CPU time of the child that it waited for, if there was one.
std::optional<long long> UsageMeter::reap(pid_t who, int& status) {
    rusage used{};
    if (wait4(who, &status, __WALL, &used) < 0) return std::nullopt;
    usage_.memory_kib = std::max<long long>(usage_.memory_kib, used.ru_maxrss);
    return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000LL + used.ru_utime.tv_usec +
           used.ru_stime.tv_usec;
}

}  // namespace executor
