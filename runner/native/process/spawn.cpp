#include "process/spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <vector>

#ifdef ROUNDTABLE_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

namespace executor {
namespace {

// Prepares all that the child needs, since the child may not allocate.
class Launcher {
public:
    Launcher(const Command& command, const Strings& arguments, const std::string& scratch,
             const Sandbox* sandbox)
        : command_(command),
          sandbox_(sandbox),
          directory_(command.directory.empty() ? scratch : command.directory),
          own_variables_{"TMPDIR=" + scratch} {
        if (sandbox) own_variables_.push_back("HOME=" + scratch);
        point_to(argv_, command.argv);
        point_to(argv_, arguments);
        point_to(environment_, command.environment);
        point_to(environment_, own_variables_);
        if (!sandbox) inherit_environment();
        argv_.push_back(nullptr);
        environment_.push_back(nullptr);
    }

    Spawned start(std::array<int, 3> streams) {
        streams_ = streams;
        alignas(16) char stack[1 << 15];
        const int flags = CLONE_VM | CLONE_VFORK | SIGCHLD | (sandbox_ ? CLONE_FILES : 0);
        const long long started_us = now_us();
        const pid_t pid = must(clone(in_child, stack + sizeof stack, flags, this), "clone");
#ifdef ROUNDTABLE_SANITIZED
        // The child left by exec, so its frames are still marked in our stack.
        ASAN_UNPOISON_MEMORY_REGION(stack, sizeof stack);
#endif
        Spawned child{pid, started_us, Fd(listener_)};
        if (failed_step_) {
            waitpid(pid, nullptr, 0);
            errno = failure_;
            fail_system("cannot start " + command_.argv[0] + " (" + failed_step_ + ")");
        }
        return child;
    }

private:
    static void point_to(std::vector<char*>& pointers, const Strings& strings) {
        for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    }

    void inherit_environment() {
        const auto own = static_cast<std::ptrdiff_t>(environment_.size());
        for (char** entry = environ; *entry; ++entry) {
            const std::size_t name_length = std::strcspn(*entry, "=") + 1;
            const auto same_name = [&](const char* set) {
                return std::strncmp(set, *entry, name_length) == 0;
            };
            if (std::none_of(environment_.begin(), environment_.begin() + own, same_name)) {
                environment_.push_back(*entry);
            }
        }
    }

    static void cap(int resource, rlim_t wanted) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
        setrlimit(resource, &limit);
    }

    const char* become_program() {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // Address space is left uncapped: sanitizers, Java and Go reserve far more than they use.
        // A program may raise this one further: its stack counts as memory anyway.
        rlimit stack{};
        getrlimit(RLIMIT_STACK, &stack);
        stack.rlim_cur = std::min<rlim_t>(command_.memory_kib * 1024, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
        cap(RLIMIT_CPU, command_.cpu_ms / 1000 + 3);  // in case the worker is killed
        cap(RLIMIT_CORE, 0);
        if (sandbox_) {
            if (const char* step = sandbox_->enter(directory_.c_str(), listener_)) return step;
        } else if (chdir(directory_.c_str()) != 0) {
            return "chdir";
        }
        for (int target = 0; target < 3; ++target) {
            if (dup2(streams_[target], target) < 0) return "dup2";
        }
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execve(argv_[0], argv_.data(), environment_.data());
        return "exec";
    }

    static int in_child(void* self) {
        Launcher& launcher = *static_cast<Launcher*>(self);
        launcher.failed_step_ = launcher.become_program();
        launcher.failure_ = errno;
        return 127;
    }

    const Command& command_;
    const Sandbox* sandbox_;
    const std::string& directory_;
    Strings own_variables_;
    std::vector<char*> argv_, environment_;
    std::array<int, 3> streams_{};
    const char* failed_step_ = nullptr;
    int failure_ = 0, listener_ = -1;
};

}  // namespace

Spawned spawn(const Command& command, const Strings& arguments, const std::string& scratch,
              const Sandbox* sandbox, std::array<int, 3> streams) {
    return Launcher(command, arguments, scratch, sandbox).start(streams);
}

}  // namespace executor
