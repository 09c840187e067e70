#include "process/process_tree.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>

#include "support/as_owner.hpp"
#include "support/directory.hpp"
#include "support/posix.hpp"

namespace executor {
namespace {

std::vector<long long> numbers_in(const char* text, std::size_t count) {
    std::vector<long long> numbers(count);
    for (long long& number : numbers) {
        char* end = nullptr;
        number = std::strtoll(text, &end, 10);
        text = end;
    }
    return numbers;
}

}  // namespace

std::optional<ProcessStatus> read_status(pid_t pid) {
    const std::string folder = "/proc/" + std::to_string(pid);
    const std::string line = read_head(folder + "/stat", 1024);
    const std::size_t name_end = line.rfind(')');
    if (name_end == std::string::npos || name_end + 4 > line.size()) return std::nullopt;
    const std::vector<long long> numbers = numbers_in(&line[name_end + 4], 21);
    const auto field = [&](int number) { return numbers[number - 4]; };  // as proc(5) counts them
    const long long ticks = field(14) + field(15) + field(16) + field(17);
    const char state = line[name_end + 2];
    long long pages = field(24);
    if (state == 'Z' && field(20) > 1) {  // the first thread left; the memory is with the others
        for (const std::string& task : list_directory(folder + "/task")) {
            const std::string sizes = read_head(folder + "/task/" + task + "/statm", 128);
            pages = std::max(pages, numbers_in(sizes.c_str(), 2)[1]);
        }
    }
    return ProcessStatus{pid,
                         static_cast<pid_t>(field(4)),
                         static_cast<pid_t>(field(5)),
                         state,
                         ticks * 1'000'000 / sysconf(_SC_CLK_TCK),
                         pages * (getpagesize() / 1024),
                         field(20)};
}

ThreadStatus read_thread(pid_t process, pid_t thread) {
    const std::string id = std::to_string(thread);
    const std::string folder = "/proc/" + std::to_string(process) + "/task/" + id;
    const std::string line = read_head(folder + "/stat", 128);
    const std::size_t name_end = line.rfind(')');
    const bool has_work = name_end == std::string::npos ||  // it has only just ended
                          line.find_first_of("RD", name_end) == name_end + 2;
    const auto times = numbers_in(read_head(folder + "/schedstat", 128).c_str(), 2);
    return {thread, has_work, times[0] / 1000, times[1] / 1000};
}

std::vector<ThreadStatus> read_threads(pid_t process) {
    std::vector<ThreadStatus> threads;
    for (const std::string& name : list_directory("/proc/" + std::to_string(process) + "/task")) {
        threads.push_back(read_thread(process, std::stoi(name)));
    }
    return threads;
}

long long joint_memory_kib(const std::vector<ProcessStatus>& processes) {
    constexpr int kSameMemory = 1;  // KCMP_VM: as between vfork and exec
    long long total = 0;
    for (const ProcessStatus& process : processes) {
        if (syscall(SYS_kcmp, process.pid, process.parent, kSameMemory, 0, 0) == 0) continue;
        const AsOwnerOf as_owner(process.pid);
        const std::string sizes =
            read_head("/proc/" + std::to_string(process.pid) + "/smaps_rollup", 512);
        if (const std::size_t at = sizes.find("\nPss:"); at != std::string::npos) {
            total += numbers_in(&sizes[at + 5], 1)[0];
        } else if (const auto status = read_status(process.pid)) {
            total += status->memory_kib;
        }
    }
    return total;
}

std::vector<ProcessStatus> ProcessTree::descendants() {
    std::vector<ProcessStatus> unsorted;
    for (const std::string& name : list_directory("/proc")) {
        const auto pid = static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10));
        if (pid <= 0 || strangers_.contains(pid)) continue;
        if (const auto status = read_status(pid)) unsorted.push_back(*status);
    }
    std::vector<ProcessStatus> found;
    std::unordered_set<pid_t> family{getpid()};
    for (bool progress = true; std::exchange(progress, false);) {
        std::erase_if(unsorted, [&](const ProcessStatus& process) {
            if (family.contains(process.parent)) {
                family.insert(process.pid);
                found.push_back(process);
            } else if (process.parent == 0 || strangers_.contains(process.parent)) {
                strangers_.insert(process.pid);
            } else {
                return false;
            }
            return progress = true;
        });
    }
    return found;
}

void kill_descendants() {
    for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG | __WALL)) >= 0;) {
        if (reaped > 0) continue;
        for (const ProcessStatus& process : ProcessTree().descendants()) kill(process.pid, SIGKILL);
        usleep(500);
    }
}

}  // namespace executor
