// Bit Substrings: multiply the counts of prefixes by their own reverse. O(n log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE convolution_any.hpp
// Multiplies polynomials modulo any number in [1, 2^31), or exactly, by transforms modulo three
// primes. The product has n + m - 1 coefficients, at most 2^26, or none if a factor has none.
// O((n + m) log min(n, m)).

#include <cassert>
#include <cstdint>
#include <vector>

// Integers modulo a constant in [1, 2^31). Any built-in integer converts, negative ones too.
// A divisor must be coprime to the modulus. O(1), but O(log) for pow, inverse and division.

#include <cassert>
#include <cstdint>

namespace rt {
namespace detail {

// The inverse of an odd number modulo 2^32. Each round of Newton's method doubles the right bits.
constexpr std::uint32_t word_inverse(std::uint32_t odd) {
    std::uint32_t inverse = odd;
    for (int round = 0; round < 4; ++round) inverse *= 2 - odd * inverse;
    return inverse;
}

// The inverse of a number in [0, modulus), by the binary gcd: no division and no branch in a step.
constexpr int residue_inverse(int number, int modulus) {
    if (modulus == 1) return 0;
    assert(number != 0 && (number | modulus) % 2 == 1 && "not coprime to the modulus");
    if (modulus % 2 == 0) {
        const long long other = number - residue_inverse(modulus % number, number);
        return static_cast<int>((1 + modulus * other) / number % modulus);
    }
    // Throughout, number * x = a * 2^twos and number * y = b * 2^twos, with a and b odd.
    int twos = __builtin_ctz(number);
    long long a = number >> twos, b = modulus, x = 1, y = 0;
    while (a != b) {
        const long long gap = a - b, mixed = x - y, flip = gap >> 63;  // all ones if a < b
        const int shift = __builtin_ctzll(gap);
        b += gap & flip;
        y = (y + (mixed & flip)) * (1LL << shift);
        a = ((gap ^ flip) - flip) >> shift;
        x = (mixed ^ flip) - flip;
        twos += shift;
    }
    assert(a == 1 && "not coprime to the modulus");
    for (int part = 0; part < 2; ++part) {  // divides by 2^twos, at most 31 bits at a time
        const int shift = (twos + part) / 2;
        const std::uint32_t times = static_cast<std::uint32_t>(x) * word_inverse(modulus);
        x = (x - (times & ((1LL << shift) - 1)) * modulus) >> shift;
    }
    return static_cast<int>(x < 0 ? x + modulus : x);
}

template <class Mod>
constexpr Mod residue_power(Mod square, long long exponent) {
    assert(exponent >= 0);
    if (Mod::modulus() == 1) return square;
    Mod result = Mod::from_reduced(1);
    for (; exponent > 0; exponent /= 2, square *= square) {
        // Multiplying by 1 costs less than a mispredicted branch.
        result *= Mod::from_reduced(1 + ((square.value() - 1) & -static_cast<int>(exponent % 2)));
    }
    return result;
}

}  // namespace detail

template <int Modulus>
class ModInt {
    static_assert(Modulus >= 1);

public:
    static constexpr int kModulus = Modulus;

    constexpr ModInt() = default;
    template <class Integer, class = decltype(Integer{} % 1)>
    constexpr ModInt(Integer number) : value_(static_cast<std::uint32_t>(number % Modulus)) {
        if (static_cast<int>(value_) < 0) value_ += Modulus;
    }

    // Skips the division, and checks nothing: the number must be in [0, Modulus).
    static constexpr ModInt from_reduced(int number) {
        ModInt result;
        result.value_ = number;
        return result;
    }

    static constexpr int modulus() { return Modulus; }
    // In [0, Modulus).
    constexpr int value() const { return static_cast<int>(value_); }

    constexpr ModInt& operator+=(ModInt other) { return wrap(value_ + other.value_ - Modulus); }
    constexpr ModInt& operator-=(ModInt other) { return wrap(value_ - other.value_); }
    constexpr ModInt& operator*=(ModInt other) {
        value_ = static_cast<std::uint32_t>(std::uint64_t{value_} * other.value_ % Modulus);
        return *this;
    }
    constexpr ModInt& operator/=(ModInt other) { return *this *= other.inverse(); }

    constexpr ModInt operator-() const { return ModInt() - *this; }
    friend constexpr ModInt operator+(ModInt a, ModInt b) { return a += b; }
    friend constexpr ModInt operator-(ModInt a, ModInt b) { return a -= b; }
    friend constexpr ModInt operator*(ModInt a, ModInt b) { return a *= b; }
    friend constexpr ModInt operator/(ModInt a, ModInt b) { return a /= b; }
    friend constexpr bool operator==(ModInt a, ModInt b) { return a.value_ == b.value_; }
    friend constexpr bool operator!=(ModInt a, ModInt b) { return a.value_ != b.value_; }

    constexpr ModInt pow(long long exponent) const {
        return detail::residue_power(*this, exponent);
    }
    constexpr ModInt inverse() const {
        return from_reduced(detail::residue_inverse(value(), Modulus));
    }

private:
    // Takes a number in [-Modulus, Modulus), in two's complement.
    constexpr ModInt& wrap(std::uint32_t number) {
        value_ = static_cast<int>(number) < 0 ? number + Modulus : number;
        return *this;
    }

    std::uint32_t value_ = 0;
};

using Mod998244353 = ModInt<998'244'353>;
using Mod1000000007 = ModInt<1'000'000'007>;

}  // namespace rt
// Multiplies polynomials by the number-theoretic transform, with AVX2 where the processor has it.
// The modulus is 998244353, or another prime c * 2^k + 1 below 2^30 with k >= 4. The product has
// n + m - 1 coefficients, at most 2^(k + 3) (2^26 for 998244353), or none if a factor has none.
// O((n + m) log min(n, m)). For any other modulus, take convolution_any.hpp.

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

// The arithmetic under ntt.hpp, modulo an odd Modulus below 2^30: on one number at a time, and on
// eight with AVX2. Numbers are reduced lazily, and may be as large as 4 * Modulus. O(1) each.

#include <algorithm>
#include <cstdint>
#include <cstring>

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
// The transform under ntt.hpp: multiplies polynomials modulo x^size - 1 and the prime Modulus.
// size is a power of two from 128 up, and size / 8 divides Modulus - 1. O(size log size).
//
// A block holds a remainder modulo x^span - root^2, and splits into the remainders modulo
// x^(span / 2) - root and x^(span / 2) + root. Blocks of 8 are multiplied term by term.

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <vector>

namespace rt::detail {

// steps[k] is a root of unity of order 2^(k + 2), and the square of the next.
template <int Modulus>
constexpr std::array<ModInt<Modulus>, 30> ntt_steps() {
    ModInt<Modulus> non_square = 2;
    while (non_square.pow((Modulus - 1) / 2) == 1) non_square += 1;
    std::array<ModInt<Modulus>, 30> steps{};
    for (int k = 0; k + 2 <= __builtin_ctz(Modulus - 1); ++k) {
        steps[k] = non_square.pow((Modulus - 1) / (4 << k));
    }
    return steps;
}

// What touches a Pack is always inlined, and so takes on the instruction set of its caller.
template <int Modulus, class Lanes>
class CyclicProduct {
    using Mod = ModInt<Modulus>;
    using Root = typename Lanes::Root;
    using Pack = typename Lanes::Pack;
    using Word = std::uint32_t;

public:
    explicit CyclicProduct(int size) : size_(size), roots_(size / 16) {
        assert(size >= 128 && (size & (size - 1)) == 0 && (Modulus - 1) % (size / 8) == 0);
        for (int k = 0; (1 << k) < size / 16; ++k) {
            for (int i = 0; i < (1 << k); ++i) {
                roots_[(1 << k) + i] = roots_[i].number() * kSteps[k];
            }
        }
    }

    // Without a factor, turns values into one. With a factor, multiplies values by it.
    // Values come and go in [0, 2 * Modulus).
    [[gnu::always_inline]] void apply(Word* values, const Word* factor) const {
        const int top = __builtin_ctz(size_) % 2 == 1 ? size_ : size_ / 2;  // 8 * a power of 4
        const int tile = std::min(top, kTile);
        // Makes up for the doubling in each join, and for the division in Lanes::slide.
        const Root scale = Mod((1LL << 32) >> __builtin_ctz(size_ / 8));
        if (top < size_) fold(values);
        // Depth first, so that all but the largest blocks are worked on within the cache.
        for (int begin = 0, end = tile; begin < size_; begin = end, end += tile) {
            for (int span = top; span > 8; span /= 4) {
                const int reach = std::max(span, tile);
                if ((begin & (reach - 1)) == 0) sweep<true>(values, begin, begin + reach, span);
            }
            if (factor == nullptr) {
                for (int i = begin; i < end; i += kWidth)
                    store_product(values + i, values + i, scale);
                continue;
            }
            for (int i = begin; i < end; i += 64) multiply_blocks(values, factor, i);
            for (int span = 32; span <= top; span *= 4) {
                const int reach = std::max(span, tile);
                if ((end & (reach - 1)) == 0) sweep<false>(values, end - reach, end, span);
            }
        }
        if (top < size_ && factor != nullptr) fold(values);
    }

private:
    static constexpr auto kSteps = ntt_steps<Modulus>();
    static constexpr int kWidth = Lanes::kWidth, kTile = 2048;
    static constexpr Word kPrime = Modulus, kTwice = 2 * kPrime;

    [[gnu::always_inline]] static void load(Pack& pack, const Word* from) {
        std::memcpy(&pack, from, sizeof pack);
    }
    [[gnu::always_inline]] static void store(Word* to, const Pack& pack) {
        std::memcpy(to, &pack, sizeof pack);
    }

    // To [0, Modulus).
    [[gnu::always_inline]] static void store_product(Word* to, const Word* from, Root by) {
        Pack pack;
        load(pack, from);
        Lanes::multiply(pack, by);
        Lanes::shrink(pack, kPrime);
        store(to, pack);
    }

    // To low + root * high and low - root * high, within [0, 4 * Modulus).
    [[gnu::always_inline]] static void split(Pack& low, Pack& high, Root root) {
        Lanes::shrink(low, kTwice);
        Lanes::multiply(high, root);
        const Pack difference = low + kTwice - high;
        low += high;
        high = difference;
    }

    // Given -1 / root, undoes a split but for a factor of 2, within [0, 2 * Modulus).
    [[gnu::always_inline]] static void join(Pack& low, Pack& high, Root mirrored) {
        const Pack difference = high + kTwice - low;
        low += high;
        high = difference;
        Lanes::shrink(low, kTwice);
        Lanes::multiply(high, mirrored);
    }

    // -1 / roots_[block], which the table holds too.
    Root mirror(int block) const {
        return block == 0 ? Root(Mod(-1)) : roots_[block ^ (0x7fffffff >> __builtin_clz(block))];
    }

    // Splits or joins the whole array. Its root is 1, so the two are the same.
    [[gnu::always_inline]] void fold(Word* values) const {
        for (int i = 0, half = size_ / 2; i < half; i += kWidth) {
            Pack low, high;
            load(low, values + i), load(high, values + half + i);
            Pack sum = low + high, difference = low + kTwice - high;
            Lanes::shrink(sum, kTwice), Lanes::shrink(difference, kTwice);
            store(values + i, sum), store(values + half + i, difference);
        }
    }

    // Splits each block of [begin, end) in four, or joins its quarters.
    template <bool Forward>
    [[gnu::always_inline]] void sweep(Word* values, int begin, int end, int span) const {
        const long long quarter = span / 4;
        for (int block = begin >> __builtin_ctz(span); begin < end; begin += span, ++block) {
            const Root outer = Forward ? roots_[block] : mirror(block);
            const Root left = Forward ? roots_[2 * block] : mirror(2 * block);
            const Root right = Forward ? roots_[2 * block + 1] : mirror(2 * block + 1);
            for (Word* at = values + begin; at < values + begin + quarter; at += kWidth) {
                Pack a, b, c, d;
                load(a, at), load(b, at + quarter);
                load(c, at + 2 * quarter), load(d, at + 3 * quarter);
                if constexpr (Forward) {
                    split(a, c, outer), split(b, d, outer), split(a, b, left), split(c, d, right);
                } else {
                    join(a, b, left), join(c, d, right), join(a, c, outer), join(b, d, outer);
                }
                store(at, a), store(at + quarter, b);
                store(at + 2 * quarter, c), store(at + 3 * quarter, d);
            }
        }
    }

    // Multiplies 8 blocks of 8, each modulo its x^8 - root. A window is a block times its root,
    // then the block. All are written before any is read, so that no load waits for a store.
    [[gnu::always_inline]] void multiply_blocks(Word* values, const Word* factor, int begin) const {
        Word windows[8 * 16 + 1];
        windows[8 * 16] = 0;
        for (int block = 0; block < 8; ++block) {
            Root root = roots_[begin / 16 + block / 2];
            if (block % 2 == 1) root = -root.number();
            for (int i = 0; i < 8; i += kWidth) {
                const Word* from = values + begin + 8 * block + i;
                store_product(windows + 16 * block + i, from, root);
                Pack pack;
                load(pack, from);
                Lanes::shrink(pack, kTwice), Lanes::shrink(pack, kPrime);
                store(windows + 16 * block + 8 + i, pack);
            }
        }
        for (int block = 0; block < 8; ++block, begin += 8) {
            Lanes::slide(values + begin, windows + 16 * block, factor + begin);
        }
    }

    int size_;
    std::vector<Root> roots_;  // powers of a root of unity, with their exponents' bits reversed
};

}  // namespace rt::detail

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
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string bits;
    cin >> bits;
    vector<long long> prefixes{1};  // by their number of ones
    for (const char bit : bits) {
        if (bit == '1') prefixes.push_back(0);
        ++prefixes.back();
    }
    const int n = bits.size(), ones = prefixes.size() - 1;
    const vector<long long> reversed(prefixes.rbegin(), prefixes.rend());
    const auto pairs = rt::convolution_exact(prefixes, reversed);
    cout << (pairs[ones] - (n + 1)) / 2;
    for (int k = 1; k <= n; ++k) cout << ' ' << (k <= ones ? pairs[ones + k] : 0);
    cout << '\n';
}
