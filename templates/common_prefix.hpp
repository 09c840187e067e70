// How many items the suffixes of a sequence from `one` and from `other` share at their start.
// Takes a string, string_view or vector whose items compare with ==. O(answer + 1), and strings are
// compared eight bytes at a time.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace rt {

template <class Sequence>
inline int common_prefix(const Sequence& items, int one, int other) {
    const int limit = static_cast<int>(items.size()) - std::max(one, other);
    assert(one >= 0 && other >= 0 && limit >= 0);
    int length = 0;
    if constexpr (std::is_same_v<Sequence, std::string> ||
                  std::is_same_v<Sequence, std::string_view>) {
        for (; length + 8 <= limit; length += 8) {
            std::uint64_t a = 0, b = 0;
            std::memcpy(&a, items.data() + one + length, 8);
            std::memcpy(&b, items.data() + other + length, 8);
            if (a != b) return length + __builtin_ctzll(a ^ b) / 8;  // little-endian
        }
    }
    while (length < limit && items[one + length] == items[other + length]) ++length;
    return length;
}

}  // namespace rt
