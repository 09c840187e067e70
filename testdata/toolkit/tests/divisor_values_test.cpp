#include "divisor_values.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace divisor_values_test {

using namespace toolkit;

TEST(DivisorValues, AllPrimesIncludesTheLimit) {
    EXPECT_TRUE(all_primes(1).empty());
    EXPECT_EQ(all_primes(11), (Integers{2, 3, 5, 7, 11}));
    EXPECT_EQ(all_primes(49).back(), 47);
}

TEST(DivisorValues, EveryMakerKeepsItsCountAndRange) {
    Random random(1);
    for (const SequenceMaker make : {coprime_values, smooth_values, square_values}) {
        for (const long long count : {0, 1, 5, 200}) {
            for (const long long high : {1, 2, 1000}) {
                const Integers values = make(random, count, 1, high);
                EXPECT_EQ(std::ssize(values), count);
                for (const long long value : values) EXPECT_TRUE(1 <= value && value <= high);
            }
        }
    }
}

TEST(DivisorValues, CoprimeValuesUseEveryPrimeOnce) {
    Random random(2);
    const Integers values = coprime_values(random, 200, 1, 100);
    EXPECT_EQ(std::set(values.begin(), values.end()).size(), 26U);  // 25 primes, and 1
    for (int i = 0; i < 200; ++i) {
        for (int j = 0; j < i; ++j) EXPECT_EQ(std::gcd(values[i], values[j]), 1);
    }
}

TEST(DivisorValues, SmoothValuesAreLargeWithSmallFactors) {
    Random random(3);
    for (long long value : smooth_values(random, 100, 1, 17'000)) {
        EXPECT_GT(value, 1000);
        for (int factor = 2; factor <= 17; ++factor) {
            while (value % factor == 0) value /= factor;
        }
        EXPECT_EQ(value, 1);
    }
}

TEST(DivisorValues, SquaresReachTheLimit) {
    Random random(4);
    const Integers values = square_values(random, 100, 1, 16);
    EXPECT_EQ(std::set(values.begin(), values.end()), (std::set<long long>{1, 4, 9, 16}));
}

}  // namespace divisor_values_test
