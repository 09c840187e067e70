// Which files an isolated program may open.
#pragma once

#include <cstdint>
#include <string>

#include "support/posix.hpp"

namespace executor {

class Landlock {
public:
    static constexpr const char* kOwnMap = "/proc/self/maps";

    // 0 where the kernel has none.
    static long version();

    // Whether it also keeps a program from the abstract sockets of others.
    static bool scopes_sockets() { return version() >= 6; }

    Landlock(const Strings& readable, const Strings& writable);

    // Lets the calling process read its own memory map; 0 on success. Safe between clone and exec.
    long allow_own_map() const;

    // Binds the calling process; 0 on success. Safe between clone and exec.
    long enforce() const;

private:
    void allow(const std::string& path, std::uint64_t rights);

    Fd ruleset_;
};

}  // namespace executor
