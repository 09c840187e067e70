// For "find `terms` different positions whose values add up to x, or print IMPOSSIBLE", with 2 to 4
// terms. The input is "n x" and n values, all from 1 to 10^9. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string>

#include "answers.hpp"
#include "sequences.hpp"

namespace toolkit {

inline constexpr long long kHighestTarget = 1'000'000'000;

struct TargetSum {
    long long target;
    Integers values;
};

// Multiples of 8, of which `marked` are raised by 1. The target is the sum of `terms` marked values
// and so needs that many: there is one answer if marked = terms, and none with fewer, unless a
// position is used twice. 1 <= marked <= terms.
inline TargetSum marked_target_sum(Random& random, long long count, long long terms,
                                   long long marked) {
    TargetSum sum{0, distinct_values(random, count, 1, kHighestTarget / 8 / terms - 1)};
    marked = std::min(marked, count);
    for (long long i = 0; i < count; ++i) sum.values[i] = 8 * sum.values[i] + (i < marked);
    for (long long i = 0; i < terms; ++i) sum.target += sum.values[i % marked];
    random.shuffle(sum.values);
    return sum;
}

// Even multiples of `buckets` <= 24,000 and an odd one as the target. There is no answer, and all
// sums and differences share a bucket in a hash table of that size. Pairs have under 20,000 sums.
inline TargetSum colliding_target_sum(Random& random, long long count, long long terms,
                                      long long buckets) {
    TargetSum sum{buckets * (10'000 * terms + 1), random.distinct(count, 1, 10'000)};
    for (long long& value : sum.values) value *= 2 * buckets;
    return sum;
}

// A whole generator, in which SIZE is n. In the shapes of generate_sequences the target is a sum of
// values drawn with repetition, or misses it by one. The others are one-answer, needs-a-repeat and
// colliding.
inline int generate_target_sums(int argc, char** argv, long long terms, long long buckets) {
    const auto print = [](const TargetSum& sum) {
        print_line(sum.values.size(), std::min(sum.target, kHighestTarget));
        print_line(sum.values);
    };
    const auto near_a_sum = [=](Random& random, long long size, SequenceMaker make) {
        TargetSum sum{random.one_in(3), make(random, size, 1, kHighestTarget)};
        for (long long i = 0; i < terms; ++i) sum.target += random.pick(sum.values);
        print(sum);
    };
    const auto with_marked = [=](long long marked) {
        return [=](Random& random, long long size) {
            print(marked_target_sum(random, size, terms, marked));
        };
    };
    const auto colliding = [=](Random& random, long long size) {
        print(colliding_target_sum(random, size, terms, buckets));
    };
    return generate_sequences(argc, argv, near_a_sum, Shape{"one-answer", with_marked(terms)},
                              Shape{"needs-a-repeat", with_marked(terms - 1)},
                              Shape{"colliding", colliding});
}

// What a checker does with its three readers.
inline void check_target_sum(Reader& input, Reader& answer, Reader& output, long long terms) {
    const long long n = input.integer("n");
    const long long target = input.integer("x");
    const Integers values = input.integers("a", n);
    check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
        const Integers positions = from.integers("a position", terms, 1, n);
        require_distinct(from, positions, "the position");
        long long sum = 0;
        for (const long long position : positions) sum += values[position - 1];
        from.require(sum == target, "the values add up to " + std::to_string(sum));
    });
}

}  // namespace toolkit
