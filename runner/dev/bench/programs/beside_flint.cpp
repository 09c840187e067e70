// Convolution beside FLINT's nmod_poly_mul. Empty without FLINT, so that it can be linted anywhere.
#if __has_include(<flint/nmod_poly.h>)
#include <random>
#include <vector>

#include "convolution_any.hpp"
#include "ntt.hpp"
#include "race.hpp"

// Last, since it defines macros with common names.
#include <flint/nmod_poly.h>

template <class Multiply>
void multiply(const bench::Race& race, const char* work, int modulus, Multiply ours) {
    constexpr int kLength = 1 << 19;
    std::mt19937 random(1);
    std::vector<int> one(kLength), other(kLength);
    for (int& value : one) value = static_cast<int>(random() % modulus);
    for (int& value : other) value = static_cast<int>(random() % modulus);
    const std::vector<mp_limb_t> wide_one(one.begin(), one.end());
    const std::vector<mp_limb_t> wide_other(other.begin(), other.end());
    const auto theirs = [&] {
        nmod_t ring;
        nmod_init(&ring, modulus);
        std::vector<mp_limb_t> product(2 * kLength - 1);
        _nmod_poly_mul(product.data(), wide_one.data(), kLength, wide_other.data(), kLength, ring);
        return bench::checksum(product);
    };
    race.run(work, [&] { return bench::checksum(ours(one, other)); }, theirs);
}

int main(int argc, char** argv) {
    const bench::Race race(argc, argv);
    multiply(race, "convolution modulo 998244353, 2^19 terms each", 998'244'353,
             [](const auto& one, const auto& other) { return rt::convolution(one, other); });
    multiply(race, "convolution modulo 10^9 + 7, 2^19 terms each", 1'000'000'007,
             [](const auto& one, const auto& other) {
                 using Factor = std::vector<rt::Mod1000000007>;
                 std::vector<int> product;
                 for (const auto term : rt::convolution_any(Factor(one.begin(), one.end()),
                                                            Factor(other.begin(), other.end()))) {
                     product.push_back(term.value());
                 }
                 return product;
             });
}
#endif
