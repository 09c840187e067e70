// Tests of envelopes.hpp.
#include "envelopes.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace envelopes_test {

using namespace toolkit;
using detail::LineStyle;

constexpr LineStyle kStyles[] = {LineStyle::random, LineStyle::dense, LineStyle::extreme,
                                 LineStyle::tangents, LineStyle::brief};

TEST(Envelopes, EachTangentIsHighestWhereItTouches) {
    for (long long x = 0; x <= 10; ++x) {
        for (long long other = 0; other <= 10; ++other) {
            const long long lead =
                parabola_tangent(2 * x, 20, 10).at(x) - parabola_tangent(2 * other, 20, 10).at(x);
            EXPECT_EQ(lead, (x - other) * (x - other));
        }
    }
}

TEST(Envelopes, TracesHaveIntegerSlopesAndStayInBounds) {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const LineStyle style = kStyles[round % 5];
        const long long m = random.any_magnitude(1, 100'000);
        const Range ends = detail::styled_range(random, m, style);
        ASSERT_TRUE(0 <= ends.first && ends.first < ends.second && ends.second <= m);
        const auto [start, end] = detail::trace_heights(random, m, ends, style);
        ASSERT_EQ((end - start) % (ends.second - ends.first), 0);
        ASSERT_TRUE(std::min(start, end) >= 0 && std::max(start, end) <= 1'000'000'000);
    }
}

TEST(Envelopes, CoefficientsStayInBounds) {
    Random random(2);
    for (int round = 0; round < 3000; ++round) {
        const long long width = random.any_magnitude(1, 100'000);
        const SlopedLine line = detail::query_line(random, width, 0, kStyles[round % 5]);
        ASSERT_LE(std::max(std::abs(line.slope), std::abs(line.intercept)), 1'000'000'000);
    }
}

}  // namespace envelopes_test
