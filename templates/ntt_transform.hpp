// The transform under ntt.hpp: multiplies polynomials modulo x^size - 1 and the prime Modulus.
// size is a power of two from 128 up, and size / 8 divides Modulus - 1. O(size log size).
//
// A block holds a remainder modulo x^span - root^2, and splits into the remainders modulo
// x^(span / 2) - root and x^(span / 2) + root. Blocks of 8 are multiplied term by term.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <vector>

#include "modint.hpp"
#include "ntt_lanes.hpp"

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
