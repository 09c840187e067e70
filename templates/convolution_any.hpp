// Multiplies polynomials modulo any number in [1, 2^31), or exactly, by transforms modulo three
// primes. The product has n + m - 1 coefficients, at most 2^26, or none if a factor has none.
// O((n + m) log min(n, m)).
#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "modint.hpp"
#include "ntt.hpp"

namespace rt {
namespace detail {

// Finds each coefficient of the product modulo P * Q * R, which is above 2^88, as
// low + high * P * Q with 0 <= low < P * Q and |high| <= R / 2 (Garner's method).
template <class In>
struct ThreePrimes {
    static constexpr int kP = 754'974'721, kQ = 998'244'353, kR = 469'762'049;
    static constexpr long long kBase = 1LL * kP * kQ;

    template <class Out, class Combine>
    static std::vector<Out> multiply(const std::vector<In>& one, const std::vector<In>& other,
                                     Combine combine) {
        constexpr auto kOverP = ModInt<kQ>(kP).inverse();
        constexpr auto kOverBase = ModInt<kR>(kBase).inverse();
        const auto p = Convolver<kP, In, ModInt<kP>>::multiply(one, other, true);
        const auto q = Convolver<kQ, In, ModInt<kQ>>::multiply(one, other, true);
        const auto r = Convolver<kR, In, ModInt<kR>>::multiply(one, other, true);
        std::vector<Out> result(p.size());
        for (std::size_t i = 0; i < p.size(); ++i) {
            const auto middle = (q[i] - ModInt<kQ>::from_reduced(p[i].value())) * kOverP;
            const std::uint64_t low = p[i].value() + std::uint64_t{kP} * middle.value();
            const int high = ((r[i] - low) * kOverBase).value();
            result[i] = combine(low, high > kR / 2 ? high - kR : high);
        }
        return result;
    }
};

}  // namespace detail

// Mod is a ModInt or a DynamicModInt.
template <class Mod>
std::vector<Mod> convolution_any(const std::vector<Mod>& one, const std::vector<Mod>& other) {
    using Primes = detail::ThreePrimes<std::uint32_t>;
    const auto values_of = [](const std::vector<Mod>& factor) {
        std::vector<std::uint32_t> values(factor.size());
        for (std::size_t i = 0; i < factor.size(); ++i) values[i] = factor[i].value();
        return values;
    };
    // A true coefficient is below 2^25 * 2^62, under half of the range, so high is not negative.
    const std::uint64_t base = Mod(Primes::kBase).value();
    return Primes::multiply<Mod>(
        values_of(one), values_of(other),
        [&](std::uint64_t low, int high) { return Mod(low + base * high); });
}

// Every coefficient of the product must fit in a long long; the sums on the way need not.
inline std::vector<long long> convolution_exact(const std::vector<long long>& one,
                                                const std::vector<long long>& other) {
    using Primes = detail::ThreePrimes<long long>;
    return Primes::multiply<long long>(one, other, [](std::uint64_t low, int high) {
        const __int128_t exact = low + __int128_t{high} * Primes::kBase;
        assert(exact == static_cast<long long>(exact));
        return static_cast<long long>(exact);
    });
}

}  // namespace rt
