// The extended gcd, the modular inverse and the Chinese remainder theorem, for long long.
// O(log) of the numbers for each call, or for each congruence.
#pragma once

#include <cassert>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace rt {
namespace detail {

// For a >= 0 and b >= 1. Many processors divide 32-bit numbers about three times as fast.
inline long long quick_quotient(long long a, long long b) {
    if ((a | b) >> 32 == 0) return static_cast<std::uint32_t>(a) / static_cast<std::uint32_t>(b);
    return a / b;
}

// In [0, modulus).
inline long long least_residue(long long number, long long modulus) {
    if (number < 0) return modulus - 1 - ~number % modulus;
    return number < modulus ? number : number - quick_quotient(number, modulus) * modulus;
}

}  // namespace detail

struct Bezout {
    long long gcd, x, y;
};

// a * x + b * y = gcd >= 0, with |x| <= max(1, |b| / gcd) and |y| <= max(1, |a| / gcd).
inline Bezout extended_gcd(long long a, long long b) {
    assert(a != LLONG_MIN && b != LLONG_MIN);
    Bezout last = a < 0 ? Bezout{-a, -1, 0} : Bezout{a, 1, 0};
    Bezout next = b < 0 ? Bezout{-b, 0, -1} : Bezout{b, 0, 1};
    while (next.gcd != 0) {
        const long long times = detail::quick_quotient(last.gcd, next.gcd);
        last = std::exchange(next, Bezout{last.gcd - times * next.gcd, last.x - times * next.x,
                                          last.y - times * next.y});
    }
    return last;
}

// In [0, modulus). The number must be coprime to the modulus.
inline long long modular_inverse(long long number, long long modulus) {
    assert(modulus >= 1);
    const Bezout bezout = extended_gcd(modulus, detail::least_residue(number, modulus));
    assert(bezout.gcd == 1 && "not coprime to the modulus");
    return bezout.y < 0 ? bezout.y + modulus : bezout.y;
}

// The numbers that equal remainder modulo modulus.
struct Congruence {
    long long remainder, modulus;
};

// The numbers that satisfy all the congruences, with 0 <= remainder < modulus, or nothing if there
// are none. The moduli are positive, need not be coprime, and have an lcm that fits a long long.
inline std::optional<Congruence> crt(const std::vector<Congruence>& congruences) {
    Congruence all{0, 1};
    for (Congruence next : congruences) {
        assert(next.modulus >= 1);
        next.remainder = detail::least_residue(next.remainder, next.modulus);
        // With next as the smaller modulus, no product below exceeds the lcm.
        if (all.modulus < next.modulus) std::swap(all, next);
        if (next.modulus == 1) continue;
        const Bezout bezout =
            extended_gcd(next.modulus, detail::least_residue(all.modulus, next.modulus));
        long long gap = next.remainder - detail::least_residue(all.remainder, next.modulus);
        if (gap < 0) gap += next.modulus;
        long long growth = next.modulus;
        if (bezout.gcd > 1) {
            if (detail::least_residue(gap, bezout.gcd) != 0) return std::nullopt;
            gap = detail::quick_quotient(gap, bezout.gcd);
            growth = detail::quick_quotient(growth, bezout.gcd);
        }
        long long lcm = 0;
        [[maybe_unused]] const bool overflows = __builtin_mul_overflow(all.modulus, growth, &lcm);
        assert(!overflows);
        const long long inverse = bezout.y < 0 ? bezout.y + growth : bezout.y;
        all = {all.remainder + all.modulus * detail::least_residue(gap * inverse, growth), lcm};
    }
    return all;
}

}  // namespace rt
