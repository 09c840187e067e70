// Signals are read from a descriptor, so that one poll waits for everything.
#pragma once

#include "support/posix.hpp"

namespace executor {

// Not a std::exception: nothing on the way up may turn it into a verdict.
struct Interrupted {};

class SignalWatch {
public:
    // Also adopts orphans, and asks for SIGTERM when the parent dies.
    SignalWatch();

    int fd() const { return fd_.get(); }

    // Clears what has arrived. Throws Interrupted if any of it asks to stop.
    void take() const;

private:
    Fd fd_;
};

}  // namespace executor
