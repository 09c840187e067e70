#include "modint.hpp"

#include <limits>

#include "maths_support.hpp"
#include "support.hpp"

namespace modint_test {

TEST(ModInt, MatchesWideArithmetic) {
    support::check_residues<rt::ModInt<1>>();
    support::check_residues<rt::ModInt<12>>();
    support::check_residues<rt::Mod998244353>();
    support::check_residues<rt::ModInt<std::numeric_limits<int>::max()>>();
}

TEST(ModInt, WorksAtCompileTime) {
    static_assert(rt::Mod1000000007(2).inverse().value() == 500'000'004);
    static_assert(rt::Mod1000000007(5).pow(1'000'000'006LL << 32) == 1);
}

TEST(ModIntDeathTest, RefusesWhatHasNoInverse) {
    EXPECT_ASSERTS(rt::Mod998244353(0).inverse());
    EXPECT_ASSERTS(rt::ModInt<12>(2).inverse());
    EXPECT_ASSERTS(rt::ModInt<12>(1) / 9);
    EXPECT_ASSERTS(rt::Mod998244353(2).pow(-1));
}

}  // namespace modint_test
