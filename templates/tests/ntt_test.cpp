#include "ntt.hpp"

#include <utility>
#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace ntt_test {

using Integers = std::vector<long long>;
constexpr int kPrime = 998'244'353;

// On a processor without AVX2, both calls take the scalar path.
template <int Modulus>
void expect_on_both_paths(const Integers& a, const Integers& b, const Integers& expected) {
    EXPECT_EQ((rt::convolution<long long, Modulus>(a, b)), expected) << a.size() << ' ' << b.size();
    EXPECT_EQ((rt::scalar_convolution<long long, Modulus>(a, b)), expected)
        << a.size() << ' ' << b.size();
}

template <int Modulus>
void check_sizes(support::Random& random, int n, int m) {
    const long long low = random.one_in(3) ? Modulus - 1 : 0;
    const Integers a = random.integers(n, low, Modulus - 1LL);
    const Integers b = random.integers(m, low, Modulus - 1LL);
    expect_on_both_paths<Modulus>(a, b, support::school_product(a, b, Modulus));
}

TEST(Convolution, MatchesSchoolMultiplication) {
    support::Random random(5);
    for (int round = 0; round < 60; ++round) {
        const auto n = static_cast<int>(support::any_magnitude(random, 1, 8));
        check_sizes<kPrime>(random, n, random.integer(1, 100));
    }
    // Where the method changes, and where the longer factor is cut in pieces.
    for (const auto& [n, m] : {std::pair{48, 48},
                               {49, 48},
                               {64, 65},
                               {65, 65},
                               {129, 129},
                               {128, 200},
                               {5, 700},
                               {900, 17}}) {
        check_sizes<kPrime>(random, n, m);
    }
}

// A factor with few terms keeps the school method quick at sizes that span several tiles.
TEST(Convolution, MultipliesLongFactors) {
    support::Random random(6);
    for (const int n : {4000, 8000}) {
        const Integers a = random.integers(n, 0LL, kPrime - 1LL);
        Integers b(n), expected(2 * n - 1);
        for (const int j : {1, n / 3, n - 1}) {
            b[j] = random.integer(1, kPrime - 1);
            for (int i = 0; i < n; ++i) expected[i + j] = (expected[i + j] + a[i] * b[j]) % kPrime;
        }
        expect_on_both_paths<kPrime>(a, b, expected);
    }
}

TEST(Convolution, ServesOtherPrimes) {
    support::Random random(7);
    check_sizes<17>(random, 64, 65);  // as long as its roots of unity allow
    for (const int n : {48, 100, 200}) check_sizes<1'073'738'753>(random, n, n);  // nearly 2^30
}

TEST(Convolution, TakesEmptyNegativeAndModularCoefficients) {
    using Polynomial = std::vector<rt::Mod998244353>;
    EXPECT_TRUE(rt::convolution<long long>({}, {1, 2}).empty());
    EXPECT_TRUE(rt::convolution<long long>({1, 2}, {}).empty());
    EXPECT_EQ(rt::convolution<long long>({1, 1}, {1, -1}), (Integers{1, 0, kPrime - 1}));
    EXPECT_EQ(rt::convolution(Integers(99, -1), Integers(99, 1))[98], kPrime - 99);
    EXPECT_TRUE(rt::convolution(Polynomial{1, 2}, Polynomial{3, 4}) == (Polynomial{3, 10, 8}));
    EXPECT_EQ(rt::convolution(Polynomial(999, -1), Polynomial(30, 2))[500].value(), kPrime - 60);
}

TEST(ConvolutionDeathTest, RefusesAProductTooLongForThePrime) {
    EXPECT_ASSERTS(rt::convolution<long long, 17>(Integers(65), Integers(65)));
}

}  // namespace ntt_test
