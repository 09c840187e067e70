#include "xor_basis.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "support.hpp"

namespace xor_basis_test {

using Bits = rt::XorBasis::Bits;

TEST(XorBasis, MatchesTheListedSpan) {
    support::Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const int shift = random.integer(0, 58);
        rt::XorBasis basis;
        std::set<Bits> span = {0};
        for (int round = 0; round < 8; ++round) {
            const Bits value = (random.bits() % 64) << shift;
            ASSERT_EQ(basis.contains(value), span.count(value) == 1);
            std::set<Bits> shifted;
            for (const Bits member : span) shifted.insert(member ^ value);
            ASSERT_EQ(basis.min_xor(value), *shifted.begin());
            ASSERT_EQ(basis.max_xor(value), *shifted.rbegin());
            ASSERT_EQ(basis.insert(value), span.count(value) == 0);
            span.merge(shifted);
            ASSERT_EQ(1ULL << basis.rank(), span.size());
            Bits index = 0;
            for (const Bits member : span) ASSERT_EQ(basis.kth(index++), member);
        }
    }
}

TEST(XorBasis, SpansNothingOrAll64Bits) {
    rt::XorBasis basis;
    EXPECT_EQ(basis.max_xor(), 0U);
    EXPECT_EQ(basis.kth(0), 0U);
    for (int bit = 0; bit < 64; ++bit) ASSERT_TRUE(basis.insert(~0ULL >> bit));
    EXPECT_EQ(basis.max_xor(), ~0ULL);
    EXPECT_EQ(basis.kth(~5ULL), ~5ULL);
}

TEST(XorBasisDeathTest, RefusesAnIndexPastTheSpan) { EXPECT_ASSERTS(rt::XorBasis().kth(1)); }

}  // namespace xor_basis_test
