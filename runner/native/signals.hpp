// Signals are read from a descriptor, so that one poll waits for everything.
#pragma once

#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <csignal>
#include <string>
#include <utility>

#include "posix.hpp"

namespace executor {

// Not a std::exception: nothing on the way up may turn it into a verdict.
struct Interrupted {};

inline std::string signal_name(int number) {
    constexpr std::pair<int, const char*> kNames[] = {
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},
        {SIGBUS, "SIGBUS"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"}, {SIGTRAP, "SIGTRAP"}};
    std::string name = "signal " + std::to_string(number);
    for (const auto& [known, known_name] : kNames) {
        if (known == number) name = known_name;
    }
    return name + " (" + strsignal(number) + ")";
}

class Signals {
public:
    // Also adopts orphans, and asks for SIGTERM when the parent dies.
    Signals() {
        sigset_t watched;
        sigemptyset(&watched);
        for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
            std::signal(number, SIG_DFL);  // an ignored signal would be passed on to programs
            sigaddset(&watched, number);
        }
        fd_ = Fd(must(signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"));
        sigaddset(&watched, SIGPIPE);
        sigprocmask(SIG_BLOCK, &watched, nullptr);
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    }

    int fd() const { return fd_.get(); }

    // Clears what has arrived. Throws if any of it asks to stop.
    void take() const {
        signalfd_siginfo arrived[5];
        const ssize_t bytes = read(fd(), arrived, sizeof arrived);
        for (ssize_t i = 0; i < bytes / static_cast<ssize_t>(sizeof arrived[0]); ++i) {
            if (arrived[i].ssi_signo != SIGCHLD) throw Interrupted{};  // NOLINT(*-baseclass)
        }
    }

private:
    Fd fd_;
};

}  // namespace executor
