#include "dynamic_modint.hpp"

#include <limits>
#include <numeric>

#include "maths_support.hpp"
#include "support.hpp"

namespace dynamic_modint_test {

using Mod = rt::DynamicModInt<>;

TEST(DynamicModInt, Example) {
    Mod::set_modulus(10);
    EXPECT_EQ(Mod(7).pow(2026).value(), 9);  // the last digit
    EXPECT_EQ((Mod(1) / 3).value(), 7);
}

TEST(DynamicModInt, MatchesWideArithmetic) {
    constexpr int kLargest = std::numeric_limits<int>::max();
    for (const int modulus : {1, 2, 12, 45, 1 << 30, 1'000'000'007, kLargest - 1, kLargest}) {
        Mod::set_modulus(modulus);
        support::check_residues<Mod>();
    }
}

TEST(DynamicModInt, MultipliesAndInvertsUnderRandomModuli) {
    support::Random random(1);
    for (int round = 0; round < 10'000; ++round) {
        const int modulus = random.integer(1, std::numeric_limits<int>::max() >> round % 31);
        Mod::set_modulus(modulus);
        const long long a = random.integer(0, modulus - 1), b = random.integer(0, modulus - 1);
        ASSERT_EQ((Mod(a) * b).value(), a * b % modulus);
        if (std::gcd(a, modulus) != 1) continue;
        const Mod inverse = Mod(a).inverse();
        ASSERT_TRUE(0 <= inverse.value() && inverse.value() < modulus);
        ASSERT_EQ(a * inverse.value() % modulus, 1 % modulus);
        ASSERT_EQ((-inverse * a).value(), modulus - 1);
    }
}

TEST(DynamicModInt, KeepsAModulusForEachId) {
    Mod::set_modulus(7);
    rt::DynamicModInt<1>::set_modulus(5);
    EXPECT_EQ(Mod(-1).value(), 6);
    EXPECT_EQ(rt::DynamicModInt<1>(-1).value(), 4);
}

TEST(DynamicModIntDeathTest, NeedsAModulusAndACoprimeDivisor) {
    EXPECT_ASSERTS(rt::DynamicModInt<2>(1));
    EXPECT_ASSERTS(Mod::set_modulus(0));
    Mod::set_modulus(15);
    EXPECT_ASSERTS(Mod(6).inverse());
}

}  // namespace dynamic_modint_test
