// A sliding window over bytes that arrive in pieces. It remembers a little of what it has passed.
#pragma once

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace executor {

// Fills the buffer with at least one byte, or returns 0 at the end.
using Source = std::function<std::size_t(char* buffer, std::size_t capacity)>;

struct Excerpt {
    std::string before, after;
    long long line = 1;
};

inline long long count_lines(std::string_view text) {
    long long lines = 0;
    // Blocks of a fixed size with a byte-wide count are what compilers vectorise at -O2.
    for (constexpr std::size_t kBlock = 240; text.size() >= kBlock; text.remove_prefix(kBlock)) {
        unsigned char in_block = 0;
        for (std::size_t i = 0; i < kBlock; ++i) in_block += text[i] == '\n';
        lines += in_block;
    }
    return lines + std::count(text.begin(), text.end(), '\n');
}

class Stream {
public:
    static constexpr std::size_t kCapacity = 120 << 10, kContext = 256;

    explicit Stream(Source source) : source_(std::move(source)), buffer_(new char[kCapacity]) {}

    // The unread bytes at hand: at least `least` of them, unless the stream ends sooner.
    std::string_view peek(std::size_t least = 1) {
        while (end_ - next_ < least && !ended_) refill();
        return {buffer_.get() + next_, end_ - next_};
    }

    void skip(std::size_t count) { next_ += count; }
    long long offset() const { return dropped_ + static_cast<long long>(next_); }

    Excerpt excerpt() {
        const std::string after(peek(kContext).substr(0, kContext));
        const std::string_view passed(buffer_.get(), next_);
        return {std::string(passed.substr(next_ - std::min(next_, kContext))), after,
                1 + dropped_lines_ + count_lines(passed)};
    }

private:
    void refill() {
        const std::size_t drop = next_ - std::min(next_, kContext);
        dropped_lines_ += count_lines({buffer_.get(), drop});
        dropped_ += static_cast<long long>(drop);
        std::memmove(buffer_.get(), buffer_.get() + drop, end_ - drop);
        next_ -= drop;
        end_ -= drop;
        const std::size_t count = source_(buffer_.get() + end_, kCapacity - end_);
        end_ += count;
        ended_ = count == 0;
    }

    Source source_;
    std::unique_ptr<char[]> buffer_;
    std::size_t next_ = 0, end_ = 0;
    long long dropped_ = 0, dropped_lines_ = 0;
    bool ended_ = false;
};

}  // namespace executor
