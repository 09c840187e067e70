// Factors any 64-bit number n >= 1 by Pollard's rho with Brent's cycle search.
// About n^(1/4) multiplications (a heuristic bound); the result is always exact.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <vector>

#include "miller_rabin.hpp"

namespace rt {

// A divisor of a composite n other than 1 and n.
inline std::uint64_t proper_divisor(std::uint64_t n) {
    assert(n >= 4 && !is_prime(n));
    for (std::uint64_t divisor = 2; divisor < 100; ++divisor) {
        if (n % divisor == 0) return divisor;
    }
    constexpr std::uint64_t kStepsPerGcd = 128;
    const Montgomery ring(n);
    for (std::uint64_t shift = 1;; ++shift) {
        std::uint64_t hare = 0;
        std::uint64_t divisor = 1;
        for (std::uint64_t lap = 1; divisor == 1; lap *= 2) {
            const std::uint64_t tortoise = hare;
            for (std::uint64_t done = 0; done < lap && divisor == 1; done += kStepsPerGcd) {
                std::uint64_t product = 1;
                for (std::uint64_t step = 0; step < std::min(lap, kStepsPerGcd); ++step) {
                    hare = ring.subtract(ring.multiply(hare, hare), shift);
                    const std::uint64_t gap = ring.subtract(hare, tortoise);
                    const std::uint64_t extended = ring.multiply(product, gap);
                    if (extended == 0) {  // every factor is in; the gap holds the last of them
                        product = gap;
                        break;
                    }
                    product = extended;
                }
                divisor = std::gcd(product, n);
            }
        }
        if (divisor != n) return divisor;
    }
}

// The prime factors in ascending order, with repeats.
inline std::vector<std::uint64_t> factorize(std::uint64_t n) {
    assert(n >= 1);
    if (n == 1) return {};
    std::vector<std::uint64_t> factors = {n};
    for (std::size_t i = 0; i < factors.size(); ++i) {
        while (!is_prime(factors[i])) {
            factors.push_back(proper_divisor(factors[i]));
            factors[i] /= factors.back();
        }
    }
    std::sort(factors.begin(), factors.end());
    return factors;
}

}  // namespace rt
