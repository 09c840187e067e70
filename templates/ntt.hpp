// Multiplies polynomials modulo 998244353 by the number-theoretic transform. The product has
// n + m - 1 coefficients, at most 2^23, or none if a factor has none. O((n + m) log(n + m)).
#pragma once

#include <cassert>
#include <vector>

#include "modint.hpp"

namespace rt {

// Takes coefficients as Mod998244353 or as any integers, and returns them in the same type, which
// must be able to hold [0, 998244353).
template <class Coefficient>
std::vector<Coefficient> convolution(const std::vector<Coefficient>& one,
                                     const std::vector<Coefficient>& other) {
    using Mod = Mod998244353;
    if (one.empty() || other.empty()) return {};
    assert(one.size() + other.size() - 1 <= (1U << 23));
    const int length = static_cast<int>(one.size() + other.size() - 1);
    int size = 1;
    while (size < length) size *= 2;

    // The powers of a root of unity of order `size`, with their exponents' bits reversed.
    const auto roots_from = [size](Mod generator) {
        std::vector<Mod> roots(size / 2 + 1, 1);
        for (int known = 1; known < size / 2; known *= 2) {
            const Mod step = generator.pow((Mod::kModulus - 1) / (4 * known));
            for (int i = 0; i < known; ++i) roots[known + i] = roots[i] * step;
        }
        return roots;
    };
    // A block holds a remainder modulo x^(2 half) - root^2. The forward butterfly splits it into
    // the remainders modulo x^half - root and x^half + root; the inverse one joins them, doubled.
    std::vector<Mod> roots = roots_from(3);
    const auto sweep = [&](std::vector<Mod>& values, int half, auto butterfly) {
        for (int begin = 0, block = 0; begin < size; begin += 2 * half, ++block) {
            const Mod root = roots[block];
            for (int i = begin; i < begin + half; ++i) butterfly(values[i], values[i + half], root);
        }
    };
    const auto evaluate = [&](const std::vector<Coefficient>& coefficients) {
        std::vector<Mod> values(coefficients.begin(), coefficients.end());
        values.resize(size);
        for (int half = size / 2; half >= 1; half /= 2) {
            sweep(values, half, [](Mod& low, Mod& high, Mod root) {
                const Mod turned = high * root;
                high = low - turned;
                low += turned;
            });
        }
        return values;
    };

    std::vector<Mod> product = evaluate(one);
    const std::vector<Mod> factor = evaluate(other);
    const Mod scale = Mod(size).inverse();
    for (int i = 0; i < size; ++i) product[i] *= factor[i] * scale;
    roots = roots_from(Mod(3).inverse());
    for (int half = 1; half < size; half *= 2) {
        sweep(product, half, [](Mod& low, Mod& high, Mod root) {
            const Mod difference = low - high;
            low += high;
            high = difference * root;
        });
    }
    std::vector<Coefficient> result(length);
    for (int i = 0; i < length; ++i) result[i] = product[i].value();
    return result;
}

}  // namespace rt
