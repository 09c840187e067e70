// Integers modulo a number in [1, 2^31) that is known only at run time; otherwise like ModInt.
// Call set_modulus first, which voids all earlier values. Each Id has a modulus of its own.
// O(1), but O(log) for pow, inverse and division. Needs a compiler with 128-bit integers.
#pragma once

#include <cassert>
#include <cstdint>

#include "modint.hpp"

namespace rt {

template <int Id = 0>
class DynamicModInt {
    using Mod = DynamicModInt;

public:
    static void set_modulus(int number) {
        assert(number >= 1);
        modulus_ = number;
        const __uint128_t reciprocal = (__uint128_t{1} << 96) / number;
        reciprocal_high_ = static_cast<std::uint64_t>(reciprocal >> 32);
        reciprocal_low_ = static_cast<std::uint32_t>(reciprocal);
    }

    DynamicModInt() = default;
    template <class Integer, class = decltype(Integer{} % 1)>
    DynamicModInt(Integer number) {
        assert(modulus_ != 0 && "call set_modulus first");
        wrap(static_cast<std::uint32_t>(number % modulus()));
    }

    // Skips the division, and checks nothing: the number must be in [0, modulus()).
    static Mod from_reduced(int number) {
        Mod result;
        result.value_ = number;
        return result;
    }

    static int modulus() { return static_cast<int>(modulus_); }
    // In [0, modulus()).
    int value() const { return static_cast<int>(value_); }

    Mod& operator+=(Mod other) { return wrap(value_ + other.value_ - modulus()); }
    Mod& operator-=(Mod other) { return wrap(value_ - other.value_); }
    Mod& operator*=(Mod other) {
        // other / modulus in 64-bit fixed point, too large by at most 2 units. Times value_, its
        // fractional part is the remainder / modulus, too large by less than 1 / modulus.
        const std::uint64_t ratio =
            other.value_ * reciprocal_high_ + (other.value_ * reciprocal_low_ >> 32) + 2;
        const std::uint64_t fraction = value_ * ratio;
        value_ = static_cast<std::uint32_t>(__uint128_t{fraction} * modulus_ >> 64);
        return *this;
    }
    Mod& operator/=(Mod other) { return *this *= other.inverse(); }

    Mod operator-() const { return Mod() - *this; }
    friend Mod operator+(Mod a, Mod b) { return a += b; }
    friend Mod operator-(Mod a, Mod b) { return a -= b; }
    friend Mod operator*(Mod a, Mod b) { return a *= b; }
    friend Mod operator/(Mod a, Mod b) { return a /= b; }
    friend bool operator==(Mod a, Mod b) { return a.value_ == b.value_; }
    friend bool operator!=(Mod a, Mod b) { return a.value_ != b.value_; }

    Mod pow(long long exponent) const { return detail::residue_power(*this, exponent); }
    Mod inverse() const { return from_reduced(detail::residue_inverse(value(), modulus())); }

private:
    // Takes a number in [-modulus, modulus), in two's complement.
    Mod& wrap(std::uint32_t number) {
        value_ = static_cast<int>(number) < 0 ? number + modulus() : number;
        return *this;
    }

    // Wider than value_, so that the compiler knows that storing a value leaves them alone.
    static inline std::uint64_t modulus_ = 0;
    static inline std::uint64_t reciprocal_high_ = 0;  // of 2^96 / modulus, all but the low 32 bits
    static inline std::uint64_t reciprocal_low_ = 0;

    std::uint32_t value_ = 0;
};

}  // namespace rt
