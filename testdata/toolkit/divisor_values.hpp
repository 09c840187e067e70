// Sequences for problems about divisors. Include it after "toolkit.hpp". Each is a SequenceMaker
// for low = 1, and for a high that a sieve can reach.
#pragma once

#include "toolkit.hpp"

#include <cassert>
#include <vector>

#include "sequences.hpp"

namespace toolkit {

// The primes up to limit, in ascending order.
inline Integers all_primes(long long limit) {
    std::vector<char> composite(limit + 1);
    Integers primes;
    for (long long n = 2; n <= limit; ++n) {
        if (composite[n]) continue;
        primes.push_back(n);
        for (long long multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = 1;
    }
    return primes;
}

// Different primes, and ones when those run out: no two values have a common factor.
inline Integers coprime_values(Random& random, long long count, long long low, long long high) {
    assert(low == 1);
    Integers values = all_primes(detail::readable(count, low, high).second);
    random.shuffle(values);
    values.resize(count, 1);
    random.shuffle(values);
    return values;
}

// Products of primes up to 17, each above high / 17: many divisors, and many of them shared.
inline Integers smooth_values(Random& random, long long count, long long low, long long high) {
    assert(low == 1);
    const Integers primes = {2, 2, 2, 3, 3, 5, 7, 11, 13, 17};
    Integers values(count, 1);
    for (long long& value : values) {
        for (long long next = 1; next <= high; next *= random.pick(primes)) value = next;
    }
    return values;
}

// Perfect squares, in which one divisor is its own partner.
inline Integers square_values(Random& random, long long count, long long low, long long high) {
    assert(low == 1);
    long long root = 1;
    while ((root + 1) * (root + 1) <= high) ++root;
    Integers values = random.integers(count, 1, root);
    for (long long& value : values) value *= value;
    return values;
}

// Like generate_sequences, with the shapes coprime, smooth and squares besides.
template <class... Shapes>
int generate_divisor_values(int argc, char** argv, const SequenceWriter& write,
                            const Shapes&... more) {
    return generate_sequences(argc, argv, write,
                              Shape{"coprime", with_maker(write, coprime_values)},
                              Shape{"smooth", with_maker(write, smooth_values)},
                              Shape{"squares", with_maker(write, square_values)}, more...);
}

}  // namespace toolkit
