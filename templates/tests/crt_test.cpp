#include "crt.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace crt_test {

TEST(Crt, Example) {
    const auto meeting = rt::crt({{1, 4}, {3, 6}});  // buses at 1, 5, 9, ... and at 3, 9, 15, ...
    ASSERT_TRUE(meeting);
    EXPECT_EQ(meeting->remainder, 9);
    EXPECT_EQ(meeting->modulus, 12);
}

TEST(Crt, ExtendedGcdGivesSmallCoefficients) {
    support::Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const long long most = LLONG_MAX >> round % 63;
        const long long a = random.integer(-most, most), b = random.integer(-most, most);
        const auto [gcd, x, y] = rt::extended_gcd(a, b);
        ASSERT_EQ(gcd, std::gcd(a, b));
        ASSERT_TRUE(__int128_t{a} * x + __int128_t{b} * y == gcd);
        if (gcd == 0) continue;
        ASSERT_LE(std::abs(x), std::max(1LL, std::abs(b) / gcd));
        ASSERT_LE(std::abs(y), std::max(1LL, std::abs(a) / gcd));
        if (gcd != 1 || b < 1) continue;
        const long long inverse = rt::modular_inverse(a, b);
        ASSERT_TRUE(0 <= inverse && inverse < b);
        ASSERT_EQ(support::residue(__int128_t{a} * inverse, b), 1 % b);
    }
    EXPECT_EQ(rt::modular_inverse(LLONG_MIN, LLONG_MAX), LLONG_MAX - 1);
}

TEST(Crt, MatchesASearch) {
    support::Random random(2);
    for (int round = 0; round < 1000; ++round) {
        std::vector<rt::Congruence> all(round % 4);
        long long lcm = 1, least = 0;
        for (auto& one : all) {
            one = {random.integer(-30, 30), random.integer(1, 12)};
            lcm = std::lcm(lcm, one.modulus);
        }
        const auto holds = [&](rt::Congruence one) {
            return (least - one.remainder) % one.modulus == 0;
        };
        while (least < lcm && !std::all_of(all.begin(), all.end(), holds)) ++least;
        const auto found = rt::crt(all);
        ASSERT_EQ(found.has_value(), least < lcm);
        if (!found) continue;
        ASSERT_EQ(found->remainder, least);
        ASSERT_EQ(found->modulus, lcm);
    }
}

TEST(Crt, ReachesTheLargestLcm) {
    support::Random random(3);
    for (int round = 0; round < 1000; ++round) {
        const long long common = support::any_magnitude(random, 1, 30);
        const long long a = support::any_magnitude(random, 1, 31), b = LLONG_MAX / common / a;
        const long long x = random.integer(0LL, LLONG_MAX), lcm = common * std::lcm(a, b);
        const auto found = rt::crt({{x, common * a}, {x - lcm, common * b}});
        ASSERT_TRUE(found);
        ASSERT_EQ(found->remainder, x % lcm);
        ASSERT_EQ(found->modulus, lcm);
    }
}

TEST(CrtDeathTest, RefusesBadModuli) {
    EXPECT_ASSERTS(rt::crt({{0, 0}}));
    EXPECT_ASSERTS(rt::crt({{0, LLONG_MAX}, {0, 2}}));
    EXPECT_ASSERTS(rt::modular_inverse(4, 6));
    EXPECT_ASSERTS(rt::extended_gcd(LLONG_MIN, 1));
}

}  // namespace crt_test
