#include "exact_decimals.hpp"

#include <gtest/gtest.h>

namespace exact_decimals_test {

using namespace toolkit;

Natural raised(std::uint64_t base, int exponent) {
    Natural result = 1;
    while (exponent-- > 0) result = result * base;
    return result;
}

TEST(ExactDecimals, SumsAndProductsCarryAcrossLimbs) {
    const Natural ones = ~std::uint64_t{0};
    EXPECT_TRUE(ones + 1 == raised(2, 64));
    EXPECT_TRUE(ones * ones + ones + ones + 1 == raised(2, 128));
    EXPECT_TRUE(raised(2, 200) * raised(3, 200) == raised(6, 200));
    EXPECT_TRUE(ones * 0 == 0 && 0 * ones == 0);
}

TEST(ExactDecimals, TheHighestLimbDecidesTheOrder) {
    EXPECT_TRUE(raised(2, 64) + 5 < raised(2, 65));
    EXPECT_TRUE(Natural(7) < raised(2, 32));
    EXPECT_FALSE(raised(3, 99) < raised(3, 99));
}

TEST(ExactDecimals, RoundsToTheNearest) {
    EXPECT_EQ(six_decimals(0, 3), "0.000000");
    EXPECT_EQ(six_decimals(1, 3), "0.333333");
    EXPECT_EQ(six_decimals(200, 3), "66.666667");
    EXPECT_EQ(six_decimals(99'999'999, 10'000'000), "10.000000");
}

TEST(ExactDecimals, OnlyAnExactTieGoesToTheEvenDigit) {
    const Natural huge = raised(7, 100);
    EXPECT_EQ(six_decimals(huge, huge * 128), "0.007812");
    EXPECT_EQ(six_decimals(huge + 1, huge * 128), "0.007813");
    EXPECT_EQ(six_decimals(huge * 3, huge * 128), "0.023438");
    EXPECT_EQ(six_decimals(huge * 3, huge * 128 + 1), "0.023437");
}

}  // namespace exact_decimals_test
