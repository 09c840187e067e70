// A sliding window over bytes that arrive in pieces. It remembers a little of what it has passed.
#pragma once

#include <functional>
#include <string_view>

#include "protocol/result.hpp"

namespace executor {

// Fills the buffer with at least one byte, or returns 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t capacity)>;

class Stream {
public:
    static constexpr std::size_t kCapacity = 120 << 10, kContext = 256;

    explicit Stream(ByteSource source);

    // The unread bytes at hand: at least `least` of them, unless the stream ends sooner.
    // Defined here because comparing calls it for every token.
    std::string_view peek(std::size_t least = 1) {
        while (end_ - next_ < least && !ended_) refill();
        return {buffer_ + next_, end_ - next_};
    }

    void skip(std::size_t count) { next_ += count; }
    long long offset() const { return dropped_ + static_cast<long long>(next_); }
    Excerpt excerpt();

private:
    void refill();

    ByteSource source_;
    char buffer_[kCapacity];  // left uninitialised: a small case touches little of it
    std::size_t next_ = 0, end_ = 0;
    long long dropped_ = 0, dropped_lines_ = 0;
    bool ended_ = false;
};

}  // namespace executor
