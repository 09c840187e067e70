// The kernel's channel for system calls that wait for our answer.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "support/posix.hpp"

namespace executor {

// The kernel's seccomp_notif, spelled out because a compiler's headers may be older than it.
struct Question {
    std::uint64_t id;
    pid_t thread;
    std::uint32_t flags;
    int call;
    std::uint32_t architecture;
    std::uint64_t instruction, arguments[6];
};

struct Ruling {
    static Ruling go_ahead() { return {true, 0, Fd(), false}; }
    // The call is not made: it fails with this errno, or with 0 succeeds.
    static Ruling done(int error) { return {false, error, Fd(), false}; }

    bool proceeds;
    int error;
    Fd file;  // if open, the call returns a copy of it
    bool close_on_exec;
};

class SeccompListener {
public:
    explicit SeccompListener(Fd fd) : fd_(std::move(fd)) {}

    int fd() const { return fd_.get(); }  // readable when a question waits
    void close() { fd_.close(); }

    // Nothing if the caller has died meanwhile.
    std::optional<Question> receive() const;
    void send(const Question& question, const Ruling& answer) const;

private:
    Fd fd_;
};

}  // namespace executor
