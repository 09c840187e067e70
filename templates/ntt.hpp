// Multiplies polynomials by the number-theoretic transform, with AVX2 where the processor has it.
// The modulus is 998244353, or another prime c * 2^k + 1 below 2^30 with k >= 4. The product has
// n + m - 1 coefficients, at most 2^(k + 3) (2^26 for 998244353), or none if a factor has none.
// O((n + m) log min(n, m)). For any other modulus, take convolution_any.hpp.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

#include "modint.hpp"
#include "ntt_lanes.hpp"
#include "ntt_transform.hpp"

namespace rt {
namespace detail {

template <class Coefficient>
inline constexpr int kNttModulus = Mod998244353::kModulus;
template <int Modulus>
inline constexpr int kNttModulus<ModInt<Modulus>> = Modulus;

constexpr bool is_ntt_prime(int number) {
    for (int divisor = 3; divisor <= number / divisor; divisor += 2) {
        if (number % divisor == 0) return false;
    }
    return number > 1 && number < (1 << 30) && number % 16 == 1;
}

// Multiplies vectors of In into a vector of Out. Each is ModInt<Modulus> or an integer type.
template <int Modulus, class In, class Out = In>
class Convolver {
    static_assert(is_ntt_prime(Modulus), "take convolution_any.hpp for this modulus");
    using Mod = ModInt<Modulus>;
    using Word = std::uint32_t;
    using Factor = std::vector<In>;

public:
    static std::vector<Out> multiply(const Factor& one, const Factor& other,
                                     [[maybe_unused]] bool allow_avx2) {
        const Factor& longer = one.size() < other.size() ? other : one;
        const Factor& shorter = one.size() < other.size() ? one : other;
        const std::size_t n = longer.size(), m = shorter.size();
        if (m == 0) return {};
        assert(n + m - 1 <= 8ULL << __builtin_ctz(Modulus - 1));
#ifdef __x86_64__
        if (allow_avx2 && m > 4 && n * m > 500) {
            __builtin_cpu_init();  // in case this runs before main
            if (__builtin_cpu_supports("avx2")) return with_avx2(longer, shorter);
        }
#endif
        if (m <= 16 || n * m <= kShort * kShort) return term_by_term(longer, shorter);
        return without_avx2(longer, shorter);
    }

private:
    // The most terms that term_by_term's shorter factor may have.
    static constexpr std::size_t kShort = 48;

    static Word read(In coefficient) { return Mod(coefficient).value(); }

    // Takes a number in [0, 2 * Modulus).
    static Out write(Word number) {
        const auto reduced = static_cast<int>(std::min(number, number - Modulus));
        if constexpr (std::is_same_v<Out, Mod>) {
            return Mod::from_reduced(reduced);
        } else {
            return static_cast<Out>(reduced);
        }
    }

    // Goes 8 at a time, which compilers turn into vector code.
    template <auto Convert, class From, class To>
    [[gnu::always_inline]] static void convert(const From* from, int count, To* to) {
        for (; count >= 8; count -= 8, from += 8, to += 8) {
            To chunk[8];
            for (int i = 0; i < 8; ++i) chunk[i] = Convert(from[i]);
            for (int i = 0; i < 8; ++i) to[i] = chunk[i];
        }
        std::transform(from, from + count, to, Convert);
    }

    static std::vector<Out> term_by_term(const Factor& longer, const Factor& shorter) {
        constexpr std::uint64_t kCarry = 8ULL * Modulus * Modulus;
        const std::size_t n = longer.size(), m = shorter.size();
        struct {
            std::uint64_t factor, sum;  // sum is what the coefficient this far ahead has so far
        } ahead[kShort];
        for (std::size_t j = 0; j < m; ++j) ahead[j] = {read(shorter[j]), 0};
        std::vector<Out> result(n + m - 1);
        for (std::size_t i = 0; i < n; ++i) {
            const std::uint64_t term = read(longer[i]);
            result[i] = write(static_cast<Word>((ahead[0].sum + term * ahead[0].factor) % Modulus));
            for (std::size_t j = 1; j < m; ++j) {
                const std::uint64_t sum = ahead[j].sum + term * ahead[j].factor;
                ahead[j - 1].sum = std::min(sum, sum - kCarry);
            }
        }
        for (std::size_t j = 0; j + 1 < m; ++j) {
            result[n + j] = write(static_cast<Word>(ahead[j].sum % Modulus));
        }
        return result;
    }

    // The size of transform that costs least, if the product is made size - m + 1 terms at a time.
    static int best_size(int n, int m) {
        int best = 0;
        long long least = 0;
        for (int bits = 7;; ++bits) {
            const int size = 1 << bits;
            if (size < m) continue;
            const long long pieces = (n - 1) / (size - m + 1) + 1;
            const long long cost = (2 * pieces + 1) * size * (bits + 4);
            if (best == 0 || cost < least) best = size, least = cost;
            if (pieces == 1) return best;
        }
    }

    template <class Lanes>
    [[gnu::always_inline]] static std::vector<Out> by_transform(const Factor& longer,
                                                                const Factor& shorter) {
        const int n = static_cast<int>(longer.size()), m = static_cast<int>(shorter.size());
        const int size = best_size(n, m), stride = size - m + 1;
        const CyclicProduct<Modulus, Lanes> product(size);
        const std::unique_ptr<Word[]> memory(new Word[2LL * size + 8]);  // with room to align
        Word* const factor = &memory[-reinterpret_cast<std::uintptr_t>(memory.get()) % 32 / 4];
        Word* const piece = factor + size;
        convert<read>(shorter.data(), m, factor);
        std::fill(factor + m, factor + size, 0);
        product.apply(factor, nullptr);

        std::vector<Out> result(n + m - 1);
        for (int begin = 0; begin < n; begin += stride) {
            const int count = std::min(stride, n - begin), overlap = begin == 0 ? 0 : m - 1;
            convert<read>(longer.data() + begin, count, piece);
            std::fill(piece + count, piece + size, 0);
            product.apply(piece, factor);
            Out* const out = &result[begin];
            for (int i = 0; i < overlap; ++i) {
                out[i] = write(Mod(out[i]).value() + std::min(piece[i], piece[i] - Modulus));
            }
            convert<write>(piece + overlap, count + m - 1 - overlap, out + overlap);
        }
        return result;
    }

    [[gnu::noinline]] static std::vector<Out> without_avx2(const Factor& longer,
                                                           const Factor& shorter) {
        return by_transform<ScalarLanes<Modulus>>(longer, shorter);
    }

#ifdef __x86_64__
    [[gnu::target("avx2")]] static std::vector<Out> with_avx2(const Factor& longer,
                                                              const Factor& shorter) {
        return by_transform<Avx2Lanes<Modulus>>(longer, shorter);
    }
#endif
};

}  // namespace detail

// Takes coefficients as ModInt or as any integers, and returns them in the same type, which must
// be able to hold [0, Modulus). A ModInt brings its modulus; for integers, another than 998244353
// is named as in convolution<int, 469762049>(one, other).
template <class Coefficient, int Modulus = detail::kNttModulus<Coefficient>>
std::vector<Coefficient> convolution(const std::vector<Coefficient>& one,
                                     const std::vector<Coefficient>& other) {
    return detail::Convolver<Modulus, Coefficient>::multiply(one, other, true);
}

// What convolution does on a processor without AVX2.
template <class Coefficient, int Modulus = detail::kNttModulus<Coefficient>>
std::vector<Coefficient> scalar_convolution(const std::vector<Coefficient>& one,
                                            const std::vector<Coefficient>& other) {
    return detail::Convolver<Modulus, Coefficient>::multiply(one, other, false);
}

}  // namespace rt
