#include "process/process_tree.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <string>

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

long long waited_for_core_us(pid_t pid) {
    const std::string line = read_head("/proc/" + std::to_string(pid) + "/schedstat", 128);
    return numbers_in(line.c_str(), 2)[1] / 1000;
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
