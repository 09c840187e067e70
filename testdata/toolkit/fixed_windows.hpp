// For problems about every window of k neighbouring values. Include it after "toolkit.hpp".
// The input is "n k", and then either n values up to 10^9 (generate_windows, read_window_case) or
// "x a b c" for the stream x, (a x + b) mod c, ... (generate_streams, read_stream_case). SIZE is n.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <array>

#include "hash_collisions.hpp"
#include "sequences.hpp"

namespace toolkit {

inline constexpr long long kHighestWindowValue = 1'000'000'000;

using WindowWidth = long long (*)(Random&, long long size);

// Any k up to a size of 100. Beyond that, many long windows: starting afresh in each is quadratic.
inline long long usual_window(Random& random, long long size) {
    return size > 100 ? random.integer(size * 2 / 5, size / 2) : random.integer(1, size);
}

// The most windows, and answers that change at nearly every step.
inline long long narrow_window(Random& random, long long size) {
    return std::min(size, random.integer(2, 8));
}

// A single window: the largest totals.
inline long long whole_window(Random&, long long size) { return size; }

// Writes n and k, and a line of n values of [low, 10^9].
inline SequenceWriter window_writer(long long low, WindowWidth width = usual_window) {
    return [=](Random& random, long long size, SequenceMaker make) {
        print_line(size, width(random, size));
        print_line(make(random, size, low, kHighestWindowValue));
    };
}

// Like generate_sequences, with the shapes narrow, whole and colliding, and then any more Shapes.
template <class... Shapes>
int generate_windows(int argc, char** argv, long long low, const Shapes&... more) {
    const SequenceWriter write = window_writer(low);
    return generate_sequences(
        argc, argv, write,
        Shape{"narrow", with_maker(window_writer(low, narrow_window), random_values)},
        Shape{"whole", with_maker(window_writer(low, whole_window), reversed_values)},
        Shape{"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)}, more...);
}

// The line "n k", with 1 <= k <= n <= most. Returns n.
inline long long read_window_sizes(Reader& in, long long most) {
    const auto [n, k] = read_line(in, {{"n", 1, most}, {"k", 1, most}});
    in.require(k <= n, "k is larger than n");
    return n;
}

inline void read_window_case(Reader& in, long long low) {
    read_sequence(in, read_window_sizes(in, 200'000), {"a value", low, kHighestWindowValue});
}

using StreamRule = std::array<long long, 4>;  // x, a, b and c
using StreamMaker = StreamRule (*)(Random&, long long size);

// Small values with repeats in a short stream. x is often at least c.
inline StreamRule readable_stream(Random& random, long long size) {
    const long long c = random.integer(1, std::min(3 * size + 5, kHighestWindowValue / 2));
    const Integers rest = random.integers(3, 0, 2 * c);
    return {rest[0], rest[1], rest[2], c};
}

// A prime modulus near the limit: a long period, and products of up to 60 bits.
inline StreamRule wide_stream(Random& random, long long) {
    const Integers rest = random.integers(3, 0, kHighestWindowValue);
    return {rest[0], rest[1], rest[2], 999'999'937};
}

inline StreamRule extreme_stream(Random& random, long long) {
    const Integers rest = extreme_values(random, 3, 0, kHighestWindowValue);
    return {rest[0], rest[1], rest[2], extreme_value(random, 1, kHighestWindowValue)};
}

// Strictly increasing, in equal steps.
inline StreamRule rising_stream(Random& random, long long size) {
    const long long step = random.integer(1, kHighestWindowValue / size);
    return {random.integer(0, step - 1), 1, step, kHighestWindowValue};
}

// Strictly decreasing, from near the limit.
inline StreamRule falling_stream(Random& random, long long size) {
    const auto [x, a, step, c] = rising_stream(random, size);
    return {c - 1 - x, a, c - step, c};
}

// The body of a Shape that writes a whole input.
inline auto stream_writer(StreamMaker make, WindowWidth width = usual_window) {
    return [=](Random& random, long long size) {
        print_line(size, width(random, size));
        const auto [x, a, b, c] = make(random, size);
        print_line(x, a, b, c);
    };
}

template <class... Shapes>
int generate_streams(int argc, char** argv, const Shapes&... more) {
    return generate(argc, argv,
                    {{"random", stream_writer(readable_stream)},
                     {"wide", stream_writer(wide_stream)},
                     {"extreme", stream_writer(extreme_stream)},
                     {"rising", stream_writer(rising_stream)},
                     {"falling", stream_writer(falling_stream)},
                     {"narrow", stream_writer(wide_stream, narrow_window)},
                     {"whole", stream_writer(falling_stream, whole_window)},
                     more...});
}

inline void read_stream_case(Reader& in) {
    constexpr long long most = kHighestWindowValue;
    read_window_sizes(in, 10'000'000);
    read_line(in, {{"x", 0, most}, {"a", 0, most}, {"b", 0, most}, {"c", 1, most}});
}

}  // namespace toolkit
