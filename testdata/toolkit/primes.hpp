// Primes for generators and validators. Include it after "toolkit.hpp".
// It shares no code with templates/, so a bug there cannot shape the tests that should catch it.
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace toolkit {

inline constexpr long long kLargestTestable = 1'000'000'000'000'000'000;

namespace detail {

// The strong test of Miller and Rabin, read from the top: halve the exponent while the power is 1.
inline bool passes_strong_test(long long n, long long base) {
    for (long long exponent = n - 1;; exponent /= 2) {
        __uint128_t power = 1;
        __uint128_t square = base;
        for (long long rest = exponent; rest > 0; rest /= 2, square = square * square % n) {
            if (rest % 2 == 1) power = power * square % n;
        }
        if (power != 1) return exponent < n - 1 && static_cast<long long>(power) == n - 1;
        if (exponent % 2 == 1) return true;
    }
}

// How many of 2, ..., limit are left once the first `used` primes have struck out their multiples.
inline long long survivors(long long limit, const Integers& primes, long long used) {
    long long left = limit - 1;
    for (long long i = 0; i < used && primes[i] * primes[i] <= limit; ++i) {
        left -= survivors(limit / primes[i], primes, i) - i;
    }
    return left;
}

}  // namespace detail

// Exact up to 10^18: the first composite that passes these nine bases is above 3.8 * 10^18.
inline bool is_prime(long long n) {
    assert(n <= kLargestTestable);
    const auto bases = {2, 3, 5, 7, 11, 13, 17, 19, 23};
    for (const int base : bases) {
        if (n % base == 0) return n == base;
    }
    return n > 1 && std::all_of(bases.begin(), bases.end(),
                                [n](int base) { return detail::passes_strong_test(n, base); });
}

// The largest prime up to limit. Gives 1 for a limit of 1, so that shapes need no special case.
inline long long prime_at_most(long long limit) {
    assert(limit >= 1);
    while (limit > 1 && !is_prime(limit)) --limit;
    return limit;
}

// prime_at_most of a random number in the upper half of [1, limit].
inline long long large_prime(Random& random, long long limit) {
    return prime_at_most(random.integer(limit / 2 + 1, limit));
}

// The largest integer whose power of this degree is at most n, for 1 <= n <= 10^18.
inline long long integer_root(long long n, int degree) {
    assert(1 <= n && n <= kLargestTestable && degree >= 2);
    const auto fits = [&](long long root) {
        long long rest = n;
        for (int i = 0; i < degree; ++i) rest /= root;
        return rest > 0;
    };
    long long root = std::llround(std::pow(static_cast<double>(n), 1.0 / degree)) + 1;
    while (!fits(root)) --root;
    return root;
}

// The largest square of a prime up to limit, or 1: the composite that a sieve finds last.
inline long long prime_square_at_most(long long limit) {
    const long long prime = prime_at_most(integer_root(limit, 2));
    return prime * prime;
}

// The number of primes up to limit >= 1, by Legendre's recursion. Meant for limits up to 10^9.
inline long long prime_count(long long limit) {
    Integers primes;
    for (long long n = 2; n * n <= limit; ++n) {
        if (is_prime(n)) primes.push_back(n);
    }
    return detail::survivors(limit, primes, std::ssize(primes));
}

// A shape that prints a count, min(SIZE, most), and then that many lines of draw(random, SIZE).
template <class Draw>
auto queries_of(long long most, Draw draw) {
    return [=](Random& random, long long size) {
        const long long count = std::min(size, most);
        print_line(count);
        for (long long i = 0; i < count; ++i) print_line(draw(random, size));
    };
}

// Reads what queries_of prints: a count in [1, most], then one value a line.
inline void read_queries(Reader& in, long long most, const Field& value) {
    const auto [count] = read_line(in, {{"Q", 1, most}});
    for (long long i = 0; i < count; ++i) read_line(in, {value});
}

}  // namespace toolkit
