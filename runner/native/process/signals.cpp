#include "process/signals.hpp"

#include <sys/prctl.h>
#include <sys/signalfd.h>

#include <csignal>

namespace executor {

SignalWatch::SignalWatch() {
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

void SignalWatch::take() const {
    signalfd_siginfo arrived[5];
    const ssize_t bytes = read(fd(), arrived, sizeof arrived);
    for (ssize_t i = 0; i < bytes / static_cast<ssize_t>(sizeof arrived[0]); ++i) {
        if (arrived[i].ssi_signo != SIGCHLD) throw Interrupted{};  // NOLINT(*-baseclass)
    }
}

}  // namespace executor
