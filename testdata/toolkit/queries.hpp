// For problems that ask Q queries about N items: counts, half-open ranges and their strict reading.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"

namespace toolkit {

// N or Q for a given size. Small inputs vary, so that N and Q differ; large ones fill the size.
inline long long count_for(Random& random, long long size) {
    return size > 100 ? size : random.integer(1, size);
}

// The largest value for a given size: readable in a small input, the limit itself in a large one.
inline long long value_bound(long long size, long long limit) {
    return size > limit / size ? limit : size * size;
}

using Range = std::pair<long long, long long>;

// Draws a non-empty half-open range within [0, n).
using RangePicker = Range (*)(Random&, long long n);

inline Range uniform_range(Random& random, long long n) { return random.range(n); }

// Leaves out at most a sixteenth at each end: the worst case for a scan.
inline Range long_range(Random& random, long long n) {
    const long long begin = random.integer(0, n / 16);
    return {begin, n - random.integer(0, n / 16)};
}

// Within one of a power of two in length, and often at an end of the array: where trees and tables
// go wrong by one.
inline Range boundary_range(Random& random, long long n) {
    const auto widest = static_cast<long long>(std::bit_width(static_cast<std::uint64_t>(n)));
    const long long power = 1LL << random.integer(0, widest);
    const long long length = std::clamp(power + random.integer(-1, 1), 1LL, n);
    const long long begin = random.pick(Integers{0, n - length, random.integer(0, n - length)});
    return {begin, begin + length};
}

// 1 for a question and 0 for an update. The last query asks, so that the output is never empty.
inline Integers query_types(Random& random, long long count) {
    Integers types = random.integers(count, 0, 1);
    types.back() = 1;
    return types;
}

// The line "N Q", both in [1, most], and a line of N values in [0, highest]. Returns N and Q.
inline std::array<long long, 2> read_counts_and_array(Reader& in, long long most,
                                                      long long highest) {
    const auto counts = read_line(in, {{"N", 1, most}, {"Q", 1, most}});
    in.integers("a", counts[0], 0, highest);
    in.newline();
    return counts;
}

// The 0 or 1 that opens a query, and the space after it.
inline long long read_query_type(Reader& in) {
    const long long type = in.integer("the query type", 0, 1);
    in.space();
    return type;
}

// "l r" with 0 <= l < r <= n; what follows r is left unread.
inline Range read_range(Reader& in, long long n) {
    const long long begin = in.integer("l", 0, n - 1);
    in.space();
    return {begin, in.integer("r", begin + 1, n)};
}

}  // namespace toolkit
