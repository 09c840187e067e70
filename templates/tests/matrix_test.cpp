#include "matrix.hpp"

#include <algorithm>
#include <vector>

#include "modint.hpp"
#include "support.hpp"

namespace matrix_test {

using Matrix = rt::Matrix<rt::Mod1000000007>;
constexpr long long kNone = rt::MinPlus<long long>::kNone;

TEST(Matrix, Example) {
    const rt::Matrix<long long> fibonacci = {{1, 1}, {1, 0}};
    EXPECT_EQ(fibonacci.pow(10)[0][1], 55);
}

TEST(Matrix, PowersCountAndWeighWalks) {
    support::Random random(1);
    for (int round = 0; round < 30; ++round) {
        const int n = 1 + round % 5;
        Matrix edges(n, n);
        rt::MinPlusMatrix weights(n, n);
        for (int i = 0; i < n * n; ++i) {
            if (random.one_in(2)) continue;
            edges[i / n][i % n] = 1;
            weights[i / n][i % n] = random.integer(-9, 9);
        }
        std::vector<int> walks(n);
        std::vector<long long> lightest(n, kNone);
        walks[0] = 1, lightest[0] = 0;
        for (int length = 0; length < 8; ++length) {
            const Matrix counted = edges.pow(length);
            const rt::MinPlusMatrix weighed = weights.pow(length);
            std::vector<int> next_walks(n);
            std::vector<long long> next_lightest(n, kNone);
            for (int from = 0; from < n; ++from) {
                ASSERT_EQ(counted[0][from].value(), walks[from]);
                ASSERT_EQ(weighed[0][from], lightest[from]);
                for (int to = 0; to < n; ++to) {
                    if (walks[from] == 0 || edges[from][to] == 0) continue;
                    next_walks[to] += walks[from];
                    next_lightest[to] =
                        std::min(next_lightest[to], lightest[from] + weights[from][to]);
                }
            }
            walks = next_walks, lightest = next_lightest;
        }
    }
}

TEST(Matrix, HandlesOblongEmptyAndExtremeCases) {
    EXPECT_TRUE((Matrix{{1, 2, 3}, {4, 5, 6}} * Matrix{{1}, {0}, {-1}} == Matrix{{-2}, {-2}}));
    EXPECT_TRUE(Matrix(2, 0) * Matrix(0, 3) == Matrix(2, 3));
    EXPECT_TRUE(Matrix(2, 3) != Matrix(3, 2));
    EXPECT_TRUE(Matrix(0, 0).pow(5) == Matrix::identity(0));
    const Matrix fibonacci{{1, 1}, {1, 0}};
    EXPECT_EQ(fibonacci.pow(1'000'000'000'000'000'000)[0][1].value(), 209'783'453);
    EXPECT_EQ(rt::MinPlusMatrix{{1}}.pow(kNone - 1)[0][0], kNone - 1);
}

TEST(MatrixDeathTest, RefusesWrongShapes) {
    EXPECT_ASSERTS(Matrix(2, 3) * Matrix(2, 3));
    EXPECT_ASSERTS(Matrix(2, 3).pow(1));
    EXPECT_ASSERTS(Matrix(2, 2).pow(-1));
    EXPECT_ASSERTS(Matrix(2, 2)[2]);
    EXPECT_ASSERTS(Matrix{{1, 2}, {3}});
}

}  // namespace matrix_test
