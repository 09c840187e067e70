#include "ntt_transform.hpp"

#include "support.hpp"

namespace ntt_transform_test {

constexpr int kPrime = 998'244'353;
using Mod = rt::ModInt<kPrime>;
using Product = rt::detail::CyclicProduct<kPrime, rt::detail::ScalarLanes<kPrime>>;

TEST(CyclicProduct, MatchesSchoolMultiplicationThatWrapsRound) {
    support::Random random(1);
    for (const int size : {128, 256}) {
        auto values = random.integers(size, 0U, 2U * kPrime - 1);
        auto factor = random.integers(size, 0U, 2U * kPrime - 1);
        std::vector<Mod> expected(size);
        for (int i = 0; i < size; ++i) {
            for (int j = 0; j < size; ++j) expected[(i + j) % size] += Mod(values[i]) * factor[j];
        }
        const Product product(size);
        product.apply(factor.data(), nullptr);
        product.apply(values.data(), factor.data());
        EXPECT_TRUE(std::vector<Mod>(values.begin(), values.end()) == expected) << size;
    }
}

TEST(CyclicProductDeathTest, RefusesASizeThatItCannotSplit) {
    EXPECT_ASSERTS(Product(64));
    EXPECT_ASSERTS(Product(192));
}

}  // namespace ntt_transform_test
