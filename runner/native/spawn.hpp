// Starts a program in a process group of its own, without copying this process's memory.
#pragma once

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <string>
#include <vector>

#include "posix.hpp"
#include "request.hpp"
#include "sandbox.hpp"

namespace executor {

struct Spawned {
    pid_t pid = -1;
    Fd listener;  // of the seccomp filter, if isolated
};

class Launch {
public:
    Launch(const Program& program, const Strings& arguments, const std::string& scratch,
           const Sandbox* sandbox)
        : program_(program),
          sandbox_(sandbox),
          directory_(program.directory.empty() ? scratch : program.directory),
          own_variables_{"TMPDIR=" + scratch} {
        if (sandbox) own_variables_.push_back("HOME=" + scratch);
        point_to(argv_, program.argv);
        point_to(argv_, arguments);
        point_to(environment_, program.environment);
        point_to(environment_, own_variables_);
        if (!sandbox) inherit_environment();
        argv_.push_back(nullptr);
        environment_.push_back(nullptr);
    }

    Spawned start(std::array<int, 3> streams) {
        streams_ = streams;
        alignas(16) char stack[1 << 15];
        const int flags = CLONE_VM | CLONE_VFORK | SIGCHLD | (sandbox_ ? CLONE_FILES : 0);
        const pid_t pid = must(clone(in_child, stack + sizeof stack, flags, this), "clone");
        Spawned child{pid, Fd(listener_)};
        if (failed_step_) {
            waitpid(pid, nullptr, 0);
            errno = failure_;
            fail_system("cannot start " + program_.argv[0] + " (" + failed_step_ + ")");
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
        cap(RLIMIT_STACK, program_.memory_kib * 1024);
        cap(RLIMIT_CPU, program_.cpu_ms / 1000 + 3);  // in case the worker is killed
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
        Launch& launch = *static_cast<Launch*>(self);
        launch.failed_step_ = launch.become_program();
        launch.failure_ = errno;
        return 127;
    }

    const Program& program_;
    const Sandbox* sandbox_;
    const std::string& directory_;
    Strings own_variables_;
    std::vector<char*> argv_, environment_;
    std::array<int, 3> streams_{};
    const char* failed_step_ = nullptr;
    int failure_ = 0, listener_ = -1;
};

}  // namespace executor
