#include "process/wall_clock.hpp"

#include <algorithm>
#include <utility>

#include "support/posix.hpp"

namespace executor {

bool WallClock::look_due() const {
    constexpr long long kBetweenLooksUs = 35'000;
    return now_us() - looked_us_ >= kBetweenLooksUs;
}

void WallClock::look(const std::vector<ProcessStatus>& processes, pid_t partner_group) {
    constexpr long long kLongestGapUs = 500'000;  // beyond it, the whole machine stood still
    const long long now = now_us();
    long long asleep_us = std::min(now - std::exchange(looked_us_, now), kLongestGapUs);

    std::unordered_map<pid_t, ThreadStatus> threads;
    for (const ProcessStatus& process : processes) {
        for (const ThreadStatus& thread : read_threads(process.pid)) {
            const ThreadStatus& before = threads_[thread.id];
            // The kernel adds a wait for a core to the total only once that wait is over.
            if (thread.has_work) asleep_us = 0;
            asleep_us -= std::max(thread.busy_us() - before.busy_us(), 0LL);
            if (process.group != partner_group) {
                cpu_seen_us_ += std::max(thread.cpu_us - before.cpu_us, 0LL);
            }
            threads[thread.id] = thread;
        }
    }
    threads_ = std::move(threads);

    const long long worker_us = read_thread(getpid(), getpid()).busy_us();
    const long long worker_before_us = std::exchange(worker_busy_us_, worker_us);
    if (std::exchange(served_, false)) {
        // At the first look, or on a kernel without these figures, we cannot tell.
        asleep_us = worker_before_us == 0 ? 0 : asleep_us - (worker_us - worker_before_us);
    }
    asleep_us_ += std::max(asleep_us, 0LL);
}

}  // namespace executor
