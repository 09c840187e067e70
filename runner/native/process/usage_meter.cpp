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

bool UsageMeter::sample(const Command& limits) {
    const bool look_due = clock_.look_due();
    if (look_due) clock_.look(tree_.descendants(), partner_ ? partner_->pid_ : 0);
    const bool whole_family = has_children_ || look_due;
    std::vector<ProcessStatus> members;
    if (whole_family) {
        members = family();
        has_children_ = members.size() > 1;
    } else if (const auto status = read_status(pid_)) {
        members.push_back(*status);
    }
    long long cpu_us = 0;
    for (const ProcessStatus& member : members) cpu_us += member.cpu_us;
    usage_.cpu_us = std::max({usage_.cpu_us, cpu_us, clock_.cpu_seen_us()});
    measure_memory(members, limits.memory_kib);
    usage_.wall_us = now_us() - started_us_;
    return whole_family;
}

void UsageMeter::measure_memory(const std::vector<ProcessStatus>& members, long long limit_kib) {
    constexpr int kSamplesPerWalk = 16;  // while the limit is out of reach
    long long at_most_kib = 0;
    for (const ProcessStatus& member : members) {
        at_most_kib += member.memory_kib;
        usage_.memory_kib = std::max(usage_.memory_kib, member.memory_kib);
    }
    if (at_most_kib <= usage_.memory_kib) return;
    if (at_most_kib <= limit_kib && ++samples_ % kSamplesPerWalk != 0) return;
    // A process that ends during a walk leaves its share to those not yet read, so a new peak
    // has to hold up.
    long long joint_kib = at_most_kib;
    for (int walk = 0; walk < 3 && joint_kib > usage_.memory_kib; ++walk) {
        joint_kib = std::min(joint_kib, joint_memory_kib(members));
    }
    usage_.memory_kib = std::max(usage_.memory_kib, joint_kib);
}

bool UsageMeter::over_wall(const Command& limits) const {
    return std::min(usage_.wall_us, usage_.cpu_us + clock_.asleep_us()) > limits.wall_ms * 1000;
}

bool UsageMeter::out_of_patience(const Command& limits) const {
    constexpr long long kWallLimits = 20, kAtLeastMs = 30'000;
    return usage_.wall_us > std::max(kWallLimits * limits.wall_ms, kAtLeastMs) * 1000;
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
