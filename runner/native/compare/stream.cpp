#include "compare/stream.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

namespace executor {
namespace {

long long count_lines(std::string_view text) {
    long long lines = 0;
    // Blocks of a fixed size with a byte-wide count are what compilers vectorise at -O2.
    for (constexpr std::size_t kBlock = 240; text.size() >= kBlock; text.remove_prefix(kBlock)) {
        unsigned char in_block = 0;
        for (std::size_t i = 0; i < kBlock; ++i) in_block += text[i] == '\n';
        lines += in_block;
    }
    return lines + std::count(text.begin(), text.end(), '\n');
}

}  // namespace

Stream::Stream(ByteSource source) : source_(std::move(source)) {}

Excerpt Stream::excerpt() {
    const std::string after(peek(kContext).substr(0, kContext));
    const std::string_view passed(buffer_, next_);
    return {std::string(passed.substr(next_ - std::min(next_, kContext))), after,
            1 + dropped_lines_ + count_lines(passed)};
}

void Stream::refill() {
    const std::size_t drop = next_ - std::min(next_, kContext);
    dropped_lines_ += count_lines({buffer_, drop});
    dropped_ += static_cast<long long>(drop);
    std::memmove(buffer_, buffer_ + drop, end_ - drop);
    next_ -= drop;
    end_ -= drop;
    const std::size_t count = source_(buffer_ + end_, kCapacity - end_);
    end_ += count;
    ended_ = count == 0;
}

}  // namespace executor
