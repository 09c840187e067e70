#include "subset_transform.hpp"

#include <vector>

#include "support.hpp"

namespace subset_transform_test {

using Integers = std::vector<long long>;

TEST(SubsetTransform, MatchesEveryPairOfMasks) {
    support::Random random(1);
    for (int size = 1; size <= 128; size *= 2) {
        const Integers a = random.integers(size, -1'000'000LL, 1'000'000LL);
        const Integers b = random.integers(size, -1'000'000LL, 1'000'000LL);
        Integers below(size), above(size), by_or(size), by_and(size);
        for (int i = 0; i < size; ++i) {
            for (int j = 0; j < size; ++j) {
                if ((i & j) == j) below[i] += a[j], above[j] += a[i];
                by_or[i | j] += a[i] * b[j];
                by_and[i & j] += a[i] * b[j];
            }
        }
        EXPECT_EQ(rt::subset_sums(a), below);
        EXPECT_EQ(rt::undo_subset_sums(below), a);
        EXPECT_EQ(rt::superset_sums(a), above);
        EXPECT_EQ(rt::undo_superset_sums(above), a);
        EXPECT_EQ(rt::or_convolution(a, b), by_or);
        EXPECT_EQ(rt::and_convolution(a, b), by_and);
    }
}

TEST(SubsetTransformDeathTest, NeedsEqualPowersOfTwo) {
    EXPECT_ASSERTS(rt::subset_sums(Integers{}));
    EXPECT_ASSERTS(rt::superset_sums(Integers(3)));
    EXPECT_ASSERTS(rt::or_convolution(Integers(2), Integers(4)));
}

}  // namespace subset_transform_test
