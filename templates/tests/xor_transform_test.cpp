#include "xor_transform.hpp"

#include <vector>

#include "modint.hpp"
#include "support.hpp"

namespace xor_transform_test {

using Integers = std::vector<long long>;
using Residues = std::vector<rt::Mod1000000007>;

TEST(XorTransform, MatchesEveryPairOfMasks) {
    support::Random random(1);
    for (int size = 1; size <= 128; size *= 2) {
        const Integers a = random.integers(size, -1'000'000LL, 1'000'000LL);
        const Integers b = random.integers(size, -1'000'000LL, 1'000'000LL);
        Integers transformed(size), product(size);
        for (int i = 0; i < size; ++i) {
            for (int j = 0; j < size; ++j) {
                transformed[i] += __builtin_parity(i & j) == 1 ? -a[j] : a[j];
                product[i ^ j] += a[i] * b[j];
            }
        }
        EXPECT_EQ(rt::xor_transform(a), transformed);
        EXPECT_EQ(rt::undo_xor_transform(transformed), a);
        EXPECT_EQ(rt::xor_convolution(a, b), product);
        EXPECT_TRUE(
            rt::xor_convolution(Residues(a.begin(), a.end()), Residues(b.begin(), b.end())) ==
            Residues(product.begin(), product.end()));
    }
}

TEST(XorTransformDeathTest, NeedsEqualPowersOfTwo) {
    EXPECT_ASSERTS(rt::xor_transform(Integers(6)));
    EXPECT_ASSERTS(rt::xor_convolution(Integers(4), Integers(2)));
}

}  // namespace xor_transform_test
