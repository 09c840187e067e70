// Sequences of integers in the shapes that break sums, sorted containers and two pointers. Include
// it after "toolkit.hpp". Each maker gives exactly `count` >= 0 values of [low, high].
//
// A whole generator for "n, then n values", with every shape that generate_sequences names:
//     return generate_sequences(argc, argv, counted_sequence(1, 1'000'000'000));
//
// For another layout, and with shapes of the problem's own:
//     const auto write = [](Random& random, long long size, SequenceMaker make) {
//         print_line(size, random.integer(1, size));
//         print_line(make(random, size, 1, 1'000'000'000));
//     };
//     return generate_sequences(argc, argv, write, Shape{"powers", with_maker(write, powers)});
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace toolkit {

using SequenceMaker = Integers (*)(Random&, long long count, long long low, long long high);
using SequenceWriter = std::function<void(Random&, long long size, SequenceMaker)>;

namespace detail {

// The smaller of high - low and most. The difference itself may not fit in 63 bits.
inline long long span_up_to(long long low, long long high, long long most) {
    return static_cast<long long>(
        std::min<std::uint64_t>(static_cast<std::uint64_t>(high) - low, most));
}

// The span + 1 values of [low, high] that are nearest to zero, or all if there are fewer.
inline std::pair<long long, long long> nearest_zero(long long low, long long high, long long span) {
    span = span_up_to(low, high, span);
    const long long first = std::clamp(-span / 2, low, high - span);
    return {first, first + span};
}

// Values that are easy to read in a short sequence, and the whole range in a long one.
inline std::pair<long long, long long> readable(long long count, long long low, long long high) {
    return count > 100 ? std::pair{low, high} : nearest_zero(low, high, count * count + 1);
}

}  // namespace detail

// Uniform. Up to a count of 100 the values stay near zero, so that a failure is easy to read.
inline Integers random_values(Random& random, long long count, long long low, long long high) {
    const auto [first, last] = detail::readable(count, low, high);
    return random.integers(count, first, last);
}

// Uniform over the whole range at every count.
inline Integers wide_values(Random& random, long long count, long long low, long long high) {
    return random.integers(count, low, high);
}

// About as many possible values as places, near zero: ties, neighbours and sums that cancel.
inline Integers dense_values(Random& random, long long count, long long low, long long high) {
    const auto [first, last] = detail::nearest_zero(low, high, count);
    return random.integers(count, first, last);
}

// The top of the range or up to 3 below it: the largest sums and products.
inline Integers high_values(Random& random, long long count, long long low, long long high) {
    Integers values = random.integers(count, -3, detail::span_up_to(low, high, 3));
    for (long long& value : values) value = high - std::max(value, 0LL);
    return values;
}

// The bottom of the range or up to 3 above it: negative sums and remainders, where it is negative.
inline Integers low_values(Random& random, long long count, long long low, long long high) {
    Integers values = high_values(random, count, low, high);
    for (long long& value : values) value = low + (high - value);
    return values;
}

// One value at or near either end of the range. For a parameter, such as a target or a capacity.
inline long long extreme_value(Random& random, long long low, long long high) {
    const SequenceMaker make = random.one_in(2) ? low_values : high_values;
    return make(random, 1, low, high)[0];
}

// Both ends mixed: the largest differences.
inline Integers extreme_values(Random& random, long long count, long long low, long long high) {
    Integers values(count);
    for (long long& value : values) value = extreme_value(random, low, high);
    return values;
}

// Like random_values, but all different. A range that is too narrow repeats its values evenly.
inline Integers distinct_values(Random& random, long long count, long long low, long long high) {
    const auto [first, last] = detail::readable(count, low, high);
    const long long span = detail::span_up_to(first, last, count);
    if (span == count) return random.distinct(count, first, last);
    Integers values = random.permutation(count);
    for (long long& value : values) value = first + value % (span + 1);
    return values;
}

// One value throughout: multiset::count, erasing by value and a two-way partition go wrong.
inline Integers equal_values(Random& random, long long count, long long low, long long high) {
    const auto [first, last] = detail::readable(count, low, high);
    return Integers(count, random.integer(first, last));
}

// Two to five values in random order.
inline Integers few_distinct_values(Random& random, long long count, long long low,
                                    long long high) {
    const auto [first, last] = detail::readable(count, low, high);
    const long long kinds = 1 + detail::span_up_to(first, last, random.integer(1, 4));
    const Integers choices = random.distinct(kinds, first, last);
    Integers values(count);
    for (long long& value : values) value = random.pick(choices);
    return values;
}

// Increasing, and strictly so where the range allows: a plain search tree becomes a path.
inline Integers sorted_values(Random& random, long long count, long long low, long long high) {
    Integers values = distinct_values(random, count, low, high);
    std::sort(values.begin(), values.end());
    return values;
}

// Decreasing: every pair is an inversion.
inline Integers reversed_values(Random& random, long long count, long long low, long long high) {
    const Integers sorted = sorted_values(random, count, low, high);
    return {sorted.rbegin(), sorted.rend()};
}

// 1 3 5 6 4 2: the middle is the worst pivot, round after round.
inline Integers organ_pipe_values(Random& random, long long count, long long low, long long high) {
    const Integers sorted = sorted_values(random, count, low, high);
    Integers values(count);
    for (long long i = 0; i < count; ++i) values[i % 2 ? count - 1 - i / 2 : i / 2] = sorted[i];
    return values;
}

// 1 6 2 5 3 4: a pointer that walks from each value to the next crosses all that are left.
inline Integers zigzag_values(Random& random, long long count, long long low, long long high) {
    const Integers sorted = sorted_values(random, count, low, high);
    Integers values(count);
    for (long long i = 0; i < count; ++i) values[i] = sorted[i % 2 ? count - 1 - i / 2 : i / 2];
    return values;
}

// Writes a line with SIZE, and a line of that many values.
inline SequenceWriter counted_sequence(long long low, long long high) {
    return [=](Random& random, long long size, SequenceMaker make) {
        print_line(size);
        print_line(make(random, size, low, high));
    };
}

// The body of a Shape that calls write with this maker.
inline auto with_maker(const SequenceWriter& write, SequenceMaker make) {
    return [=](Random& random, long long size) { write(random, size, make); };
}

// Like generate, with a shape for each maker above and then any more Shapes. A problem lists in
// problem.yaml those that it wants.
template <class... Shapes>
int generate_sequences(int argc, char** argv, const SequenceWriter& write, const Shapes&... more) {
    return generate(argc, argv,
                    {{"random", with_maker(write, random_values)},
                     {"wide", with_maker(write, wide_values)},
                     {"dense", with_maker(write, dense_values)},
                     {"high", with_maker(write, high_values)},
                     {"low", with_maker(write, low_values)},
                     {"extreme", with_maker(write, extreme_values)},
                     {"distinct", with_maker(write, distinct_values)},
                     {"equal", with_maker(write, equal_values)},
                     {"few-distinct", with_maker(write, few_distinct_values)},
                     {"sorted", with_maker(write, sorted_values)},
                     {"reversed", with_maker(write, reversed_values)},
                     {"organ-pipe", with_maker(write, organ_pipe_values)},
                     {"zigzag", with_maker(write, zigzag_values)},
                     more...});
}

// A whole line of `count` integers, for a validator: read_sequence(in, n, {"x", 1, 1000}).
inline Integers read_sequence(Reader& in, long long count, const Field& value) {
    Integers values = in.integers(value.name, count, value.low, value.high);
    in.newline();
    return values;
}

}  // namespace toolkit
