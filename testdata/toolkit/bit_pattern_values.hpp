// Values with a structure in their bits. Include it after "toolkit.hpp". The makers are like those
// of sequences.hpp, for low <= 1 <= high. Many uniform values test little: their xors reach every
// number, and their ands are 0.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>

#include "sequences.hpp"

namespace toolkit {

namespace detail {

inline long long bits_needed(long long value) {
    return static_cast<long long>(std::bit_width(static_cast<std::uint64_t>(value)));
}

// Each bit is set with probability 1/8, or 7/8 if `mostly_set`. Draws again when out of range.
inline Integers biased_bits(Random& random, long long count, long long low, long long high,
                            bool mostly_set) {
    const long long all = (1LL << bits_needed(high)) - 1;
    Integers values(count);
    for (long long& value : values) {
        do {
            value = all;
            for (int draw = 0; draw < 3; ++draw) value &= random.integer(0, all);
            if (mostly_set) value ^= all;
        } while (value < low || value > high);
    }
    return values;
}

}  // namespace detail

// Many pairs with no bit in common, and many supersets for each value.
inline Integers few_bits_values(Random& random, long long count, long long low, long long high) {
    return detail::biased_bits(random, count, low, high, false);
}

// Ands that stay above 0 for long, and many subsets for each value.
inline Integers many_bits_values(Random& random, long long count, long long low, long long high) {
    return detail::biased_bits(random, count, low, high, true);
}

// Xors of a few hidden numbers, at most two thirds as many as `high` has bits. low must be 0.
inline Integers low_rank_values(Random& random, long long count, long long low, long long high) {
    assert(low == 0);
    const long long most = std::min(count, detail::bits_needed(high) * 2 / 3);
    const Integers hidden = random.integers(random.integer(most / 2, most), low, high);
    Integers values(count);
    for (long long& value : values) {
        do {
            value = 0;
            for (const long long part : hidden) value ^= random.one_in(2) ? part : 0;
        } while (value > high);
    }
    return values;
}

// As above, but the very last value is uniform, so it most likely raises the rank.
inline Integers late_rank_values(Random& random, long long count, long long low, long long high) {
    Integers values = low_rank_values(random, count, low, high);
    if (count > 0) values.back() = random.integer(low, high);
    return values;
}

// The prefix xors have few bits, so the subarrays miss many xors even at full rank. low must be 0.
inline Integers sparse_prefix_values(Random& random, long long count, long long low,
                                     long long high) {
    assert(low == 0);
    const long long all = (1LL << (detail::bits_needed(high) - 1)) - 1;
    Integers values = few_bits_values(random, count, low, all);
    for (long long i = count - 1; i > 0; --i) values[i] ^= values[i - 1];
    return values;
}

// Like generate_sequences for "n, then n values of [0, high]", with the shapes above.
inline int generate_xor_values(int argc, char** argv, long long high) {
    const SequenceWriter write = counted_sequence(0, high);
    return generate_sequences(argc, argv, write,
                              Shape{"few-bits", with_maker(write, few_bits_values)},
                              Shape{"low-rank", with_maker(write, low_rank_values)},
                              Shape{"late-rank", with_maker(write, late_rank_values)},
                              Shape{"sparse-prefixes", with_maker(write, sparse_prefix_values)});
}

// "n, then n values of [low, high]", for n up to 200,000.
inline int validate_bit_values(long long low, long long high) {
    return validate([=](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_sequence(in, n, {"a value", low, high});
    });
}

}  // namespace toolkit
