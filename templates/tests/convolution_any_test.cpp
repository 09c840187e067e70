#include "convolution_any.hpp"

#include <climits>
#include <vector>

#include "dynamic_modint.hpp"
#include "maths_support.hpp"
#include "support.hpp"

namespace convolution_any_test {

using Integers = std::vector<long long>;
using Mod = rt::DynamicModInt<>;

TEST(ConvolutionAny, Example) {
    // (200,000 + x) * (200,000 - x), whose first coefficient is beyond any one modulus.
    EXPECT_EQ(rt::convolution_exact({200'000, 1}, {200'000, -1}),
              (Integers{40'000'000'000, 0, -1}));
}

TEST(ConvolutionAny, MatchesSchoolMultiplication) {
    support::Random random(1);
    for (const int modulus : {1, 2, 1'000'000'007, 1 << 30, INT_MAX}) {
        Mod::set_modulus(modulus);
        for (int round = 0; round < 6; ++round) {
            const long long low = round % 3 == 0 ? modulus - 1 : 0;
            const Integers a = random.integers(random.integer(1, 150), low, modulus - 1LL);
            const Integers b = random.integers(1 + 20 * round, low, modulus - 1LL);
            Integers found;
            for (const Mod term :
                 rt::convolution_any<Mod>({a.begin(), a.end()}, {b.begin(), b.end()})) {
                found.push_back(term.value());
            }
            ASSERT_EQ(found, support::school_product(a, b, modulus));
        }
    }
    EXPECT_EQ(rt::convolution_any<rt::Mod1000000007>({-1, 2}, {3})[0].value(), 1'000'000'004);
    EXPECT_TRUE(rt::convolution_any<Mod>({}, {1}).empty());
}

TEST(ConvolutionAny, IsExactFor64Bits) {
    support::Random random(2);
    for (int bits = 0; bits <= 56; bits += 4) {
        const Integers a = random.integers(random.integer(1, 100), -(1LL << bits), 1LL << bits);
        const Integers b = random.integers(100, -(1LL << (56 - bits)), 1LL << (56 - bits));
        Integers expected(a.size() + b.size() - 1);
        for (std::size_t i = 0; i < a.size(); ++i) {
            for (std::size_t j = 0; j < b.size(); ++j) expected[i + j] += a[i] * b[j];
        }
        ASSERT_EQ(rt::convolution_exact(a, b), expected);
    }
    const Integers extremes = {LLONG_MIN, LLONG_MAX, -1, 0};
    EXPECT_EQ(rt::convolution_exact(extremes, {1}), extremes);
    EXPECT_TRUE(rt::convolution_exact({1}, {}).empty());
}

TEST(ConvolutionAnyDeathTest, RefusesACoefficientThatDoesNotFit) {
    EXPECT_ASSERTS(rt::convolution_exact({LLONG_MIN}, {-1}));
}

}  // namespace convolution_any_test
