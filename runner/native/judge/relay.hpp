// Carries what one side of a dialogue says to the other, and keeps a transcript.
#pragma once

#include <poll.h>

#include <string>
#include <string_view>

#include "process/process.hpp"
#include "support/posix.hpp"

namespace executor {

// The end of a dialogue, each line led by its speaker's sign.
class Transcript {
public:
    void record(char speaker, std::string_view said);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    char speaker_ = 0;
};

// One direction of the dialogue.
class Relay {
public:
    Relay(Process& from, Fd to, char speaker, Transcript& transcript);

    pollfd readable() const { return {has_room() ? from_.output_fd() : -1, POLLIN, 0}; }
    pollfd writable() const { return {pending_.empty() ? -1 : to_.get(), POLLOUT, 0}; }

    // Moves what can be moved without blocking.
    void pass();

    // Everything is delivered, and the listener has yet to be told.
    bool exhausted() const { return to_ && from_.output_fd() < 0 && pending_.empty(); }
    void hang_up() { to_.close(); }

    // Bytes so far: those that the speaker has said, and those that the listener has read.
    long long said() const { return said_; }
    long long heard() const;

private:
    bool has_room() const { return pending_.size() < (1 << 18); }

    Process& from_;
    Fd to_;
    char speaker_;
    Transcript& transcript_;
    std::string pending_;
    long long said_ = 0, delivered_ = 0;
};

}  // namespace executor
