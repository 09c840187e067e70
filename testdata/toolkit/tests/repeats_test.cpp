// Tests of repeats.hpp.
#include "repeats.hpp"

#include <gtest/gtest.h>

#include <set>

namespace repeats_test {

using namespace toolkit;

long long kinds(const Integers& values) {
    return std::ssize(std::set<long long>(values.begin(), values.end()));
}

TEST(Repeats, MakersKeepTheCountAndTheRange) {
    Random random(1);
    for (const SequenceMaker make : {recurring_values, rarely_repeated_values}) {
        for (long long count = 0; count <= 20; ++count) {
            const Integers values = make(random, count, 3, 9);
            ASSERT_EQ(std::ssize(values), count);
            for (const long long value : values) ASSERT_TRUE(3 <= value && value <= 9);
        }
    }
}

TEST(Repeats, ALongBlockOfDifferentValuesRecurs) {
    Random random(2);
    const Integers values = recurring_values(random, 200, 1, 1'000'000);
    const long long period = kinds(values);
    EXPECT_TRUE(50 < period && period <= 101);
    for (long long i = period; i < 200; ++i) EXPECT_EQ(values[i], values[i - period]);
}

TEST(Repeats, OnlyAFewValuesAreCopies) {
    Random random(3);
    const long long different = kinds(rarely_repeated_values(random, 200, 1, 1'000'000));
    EXPECT_TRUE(195 <= different && different < 200);
}

}  // namespace repeats_test
