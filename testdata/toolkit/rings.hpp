// Generator shapes and validator pieces that the Josephus problems share.
// A ring has n people and a step k; SIZE bounds both.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "generator.hpp"
#include "random.hpp"
#include "reader.hpp"
#include "validator.hpp"

namespace toolkit {

// In [1, size], within one of its largest power of two: where the laps of step 2 change parity.
inline long long around_power_of_two(Random& random, long long size) {
    const auto power = static_cast<long long>(std::bit_floor(static_cast<std::uint64_t>(size)));
    return std::clamp(power + random.integer(-1, 1), 1LL, size);
}

// The whole generator for the input "n". Shapes: random, near-power, largest.
inline int generate_ring(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", [](Random& random, long long size) { print_line(random.integer(1, size)); }},
         {"near-power",
          [](Random& random, long long size) { print_line(around_power_of_two(random, size)); }},
         {"largest", [](Random&, long long size) { print_line(size); }}});
}

// The whole generator for the input "n k" with k <= n. Shapes: random; short-step and long-step,
// where n = SIZE and k is within 10 of its least or greatest value.
inline int generate_ring_and_step(int argc, char** argv) {
    const auto any_step = [](Random& random, long long size) {
        const long long n = random.integer(1, size);
        print_line(n, random.integer(1, n));
    };
    const auto short_step = [](Random& random, long long size) {
        print_line(size, random.integer(1, std::min(size, 10LL)));
    };
    const auto long_step = [](Random& random, long long size) {
        print_line(size, random.integer(std::max(size - 9, 1LL), size));
    };
    return generate(argc, argv,
                    {{"random", any_step}, {"short-step", short_step}, {"long-step", long_step}});
}

// One line "n k" with 1 <= k <= n <= most_people.
inline void read_ring_and_step(Reader& in, long long most_people) {
    const auto [n, k] = read_line(in, {{"n", 1, most_people}, {"k", 1, most_people}});
    in.require(k <= n, "k is greater than n");
}

// One value a line, then a line with 0.
inline void print_until_zero(const Integers& values) {
    for (const long long value : values) print_line(value);
    print_line(0);
}

// Reads what print_until_zero writes: 1 to most_values values of a field that excludes 0.
inline void read_until_zero(Reader& in, const Field& field, long long most_values) {
    read_line(in, {field});
    for (long long count = 1;; ++count) {
        const auto [value] = read_line(in, {{field.name, 0, field.high}});
        if (value == 0) return;
        in.require(value >= field.low, "the value is too small");
        in.require(count < most_values, "there are too many lines");
    }
}

}  // namespace toolkit
