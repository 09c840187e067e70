#include "binomial.hpp"

#include <vector>

#include "support.hpp"

namespace binomial_test {

TEST(Binomial, MatchesPascalsTriangle) {
    constexpr int kLimit = 100;
    using Mod = rt::ModInt<kLimit + 1>;
    const rt::Binomial<Mod> binomial(kLimit);
    std::vector<Mod> row(kLimit + 2);
    row[0] = 1;
    for (int n = 0; n <= kLimit; ++n) {
        for (int k = 0; k <= kLimit + 1; ++k) ASSERT_TRUE(binomial.choose(n, k) == row[k]);
        for (int k = kLimit + 1; k > 0; --k) row[k] += row[k - 1];
    }
}

TEST(Binomial, HandlesTheEdges) {
    const rt::Binomial<> binomial(12);
    EXPECT_EQ(binomial.choose(5, -1).value(), 0);
    EXPECT_EQ(binomial.choose(-1, 0).value(), 0);
    EXPECT_EQ(binomial.factorial(12).value(), 479'001'600);
    EXPECT_EQ(rt::Binomial<>(0).choose(0, 0).value(), 1);
}

TEST(BinomialDeathTest, StaysWithinItsLimit) {
    EXPECT_ASSERTS(rt::Binomial<>(-1));
    EXPECT_ASSERTS(rt::Binomial<rt::ModInt<101>>(101));
    EXPECT_ASSERTS(rt::Binomial<>(3).choose(4, 1));
    EXPECT_ASSERTS(rt::Binomial<>(3).factorial(4));
}

}  // namespace binomial_test
