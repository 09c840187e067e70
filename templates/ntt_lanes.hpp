// The arithmetic under ntt.hpp, modulo an odd Modulus below 2^30: on one number at a time, and on
// eight with AVX2. Numbers are reduced lazily, and may be as large as 4 * Modulus. O(1) each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "modint.hpp"

namespace rt::detail {

template <int Modulus>
struct ScalarLanes {
    using Pack = std::uint32_t;
    static constexpr int kWidth = 1;
    static constexpr std::uint32_t kPrime = Modulus, kNegatedInverse = -word_inverse(Modulus);

    // A multiplier, as number / Modulus in 64-bit fixed point, rounded up.
    struct Root {
        Root(ModInt<Modulus> number = 1) {
            constexpr __uint128_t kReciprocal = (__uint128_t{1} << 96) / Modulus;
            ratio = static_cast<std::uint64_t>(kReciprocal * Pack(number.value()) >> 32) + 2;
        }
        ModInt<Modulus> number() const {
            return ModInt<Modulus>::from_reduced(
                static_cast<int>(__uint128_t{ratio} * kPrime >> 64));
        }
        std::uint64_t ratio;
    };

    // From [0, 2 * bound) to [0, bound).
    static void shrink(Pack& x, std::uint32_t bound) { x = std::min(x, x - bound); }

    // From any x to below 2 * Modulus. The fractional part of x * ratio is remainder / Modulus.
    static void multiply(Pack& x, Root by) {
        const std::uint64_t fraction = x * by.ratio;
        x = static_cast<Pack>(__uint128_t{fraction} * kPrime >> 64);
    }

    // For i < 8, out[i] is the sum of window[8 + i - j] * factor[j] over j < 8, divided by 2^32
    // (Montgomery's method). From [0, Modulus) to [0, 2 * Modulus).
    static void slide(std::uint32_t* out, const std::uint32_t* window,
                      const std::uint32_t* factor) {
        for (int i = 0; i < 8; ++i) {
            std::uint64_t sum = 0;
#pragma GCC unroll 8
            for (int j = 0; j < 8; ++j) sum += std::uint64_t{window[8 + i - j]} * factor[j];
            const Pack times = static_cast<Pack>(sum) * kNegatedInverse;
            out[i] = static_cast<Pack>((sum + std::uint64_t{times} * kPrime) >> 32);
            shrink(out[i], 2 * kPrime);
        }
    }
};

#ifdef __x86_64__
// The same operations. Packs go by reference, as code without AVX2 passes vectors differently.
template <int Modulus>
struct Avx2Lanes {
    using Pack [[gnu::vector_size(32)]] = std::uint32_t;
    using Signed [[gnu::vector_size(32)]] = int;
    using Wide [[gnu::vector_size(32)]] = std::uint64_t;
    static constexpr int kWidth = 8;
    static constexpr std::uint32_t kPrime = Modulus, kNegatedInverse = -word_inverse(Modulus);

    // A multiplier with its share of a division done in advance (Shoup's method).
    struct Root {
        Root(ModInt<Modulus> number = 1)
            : value(number.value()),
              ratio(static_cast<std::uint32_t>((std::uint64_t{value} << 32) / Modulus)) {}
        ModInt<Modulus> number() const { return ModInt<Modulus>::from_reduced(value); }
        std::uint32_t value, ratio;
    };

    [[gnu::target("avx2")]] static void shrink(Pack& x, std::uint32_t bound) {
        const Pack less = x - bound;
        x = x < less ? x : less;
    }

    [[gnu::target("avx2")]] static void multiply(Pack& x, Root by) {
        Wide even{}, odd{};
        add_product(even, Wide(x), by.ratio);
        add_product(odd, Wide(__builtin_ia32_pshufd256(Signed(x), 0xf5)), by.ratio);
        Pack quotient;
        high_halves(quotient, even, odd);
        x = x * by.value - quotient * kPrime;
    }

    // Loads window[16] too, but does not use it.
    [[gnu::target("avx2")]] static void slide(std::uint32_t* out, const std::uint32_t* window,
                                              const std::uint32_t* factor) {
        Wide even{}, odd{}, even_times{}, odd_times{}, shifted;
        std::memcpy(&shifted, window + 9, sizeof shifted);
#pragma GCC unroll 8
        for (int j = 0; j < 8; ++j) {
            add_product(odd, shifted, factor[j]);
            std::memcpy(&shifted, window + 8 - j, sizeof shifted);
            add_product(even, shifted, factor[j]);
        }
        add_product(even_times, even, kNegatedInverse);
        add_product(odd_times, odd, kNegatedInverse);
        add_product(even, even_times, kPrime);
        add_product(odd, odd_times, kPrime);
        Pack result;
        high_halves(result, even, odd);
        shrink(result, 2 * kPrime);
        std::memcpy(out, &result, sizeof result);
    }

private:
    // Multiplies the low half of each lane of x.
    [[gnu::target("avx2")]] static void add_product(Wide& sum, const Wide& x, std::uint32_t by) {
        sum += Wide(__builtin_ia32_pmuludq256(Signed(x), Signed(Pack{} + by)));
    }

    [[gnu::target("avx2")]] static void high_halves(Pack& out, const Wide& even, const Wide& odd) {
        const Signed lowered = __builtin_ia32_pshufd256(Signed(even), 0xf5);
        out = Pack(__builtin_ia32_pblendd256(lowered, Signed(odd), 0xaa));
    }
};
#endif

}  // namespace rt::detail
