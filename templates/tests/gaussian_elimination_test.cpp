#include "gaussian_elimination.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "modint.hpp"
#include "support.hpp"

namespace gaussian_elimination_test {

// A field so small that singular matrices are common, and all vectors can be tried.
using Field = rt::ModInt<5>;
using Matrix = rt::Matrix<Field>;

Matrix draw(support::Random& random, int rows, int columns) {
    Matrix matrix(rows, columns);
    for (int i = 0; i < rows * columns; ++i) {
        if (!random.one_in(3)) matrix[i / columns][i % columns] = random.bits();
    }
    return matrix;
}

// Vectors are coded as numbers in base 5.
int count_vectors(int size) { return size == 0 ? 1 : 5 * count_vectors(size - 1); }

std::vector<Field> decode(int code, int size) {
    std::vector<Field> entries;
    for (int i = 0; i < size; ++i, code /= 5) entries.emplace_back(code);
    return entries;
}

int image(const Matrix& matrix, const std::vector<Field>& x) {
    int code = 0;
    for (int i = matrix.rows() - 1; i >= 0; --i) {
        code = 5 * code + std::inner_product(x.begin(), x.end(), matrix[i], Field(0)).value();
    }
    return code;
}

TEST(GaussianElimination, Example) {
    const Matrix left = {{1, 1}, {1, 2}};  // x + y = 3 and x + 2y = 0, modulo 5
    const auto solution = rt::solve_linear(left, std::vector<Field>{3, 0});
    ASSERT_TRUE(solution);
    EXPECT_EQ(*solution, (std::vector<Field>{1, 2}));
}

TEST(GaussianElimination, RankAndSolutionsMatchASearch) {
    support::Random random(1);
    for (int round = 0; round < 160; ++round) {
        const int rows = round % 5, columns = round % 4;
        const Matrix matrix = draw(random, rows, columns);
        std::set<int> images;
        for (int x = 0; x < count_vectors(columns); ++x)
            images.insert(image(matrix, decode(x, columns)));
        ASSERT_EQ(count_vectors(rt::matrix_rank(matrix)), static_cast<int>(images.size()));
        for (const int right : {*images.rbegin(), random.integer(0, count_vectors(rows) - 1)}) {
            const auto solution = rt::solve_linear(matrix, decode(right, rows));
            ASSERT_EQ(solution.has_value(), images.count(right) == 1);
            if (!solution) continue;
            ASSERT_EQ(static_cast<int>(solution->size()), columns);
            ASSERT_EQ(image(matrix, *solution), right);
        }
    }
}

TEST(GaussianElimination, DeterminantAndInverseMatchTheirDefinitions) {
    support::Random random(2);
    for (int round = 0; round < 200; ++round) {
        const int n = round % 5;
        const Matrix matrix = draw(random, n, n);
        std::vector<int> order(n);
        std::iota(order.begin(), order.end(), 0);
        Field expected = 0;
        do {
            Field term = 1;
            for (int i = 0; i < n; ++i) {
                term *= matrix[i][order[i]];
                for (int j = 0; j < i; ++j) term *= order[j] > order[i] ? -1 : 1;
            }
            expected += term;
        } while (std::next_permutation(order.begin(), order.end()));
        ASSERT_EQ(rt::determinant(matrix).value(), expected.value());
        const auto inverse = rt::matrix_inverse(matrix);
        ASSERT_EQ(inverse.has_value(), expected != 0);
        ASSERT_TRUE(!inverse || matrix * *inverse == Matrix::identity(n));
    }
}

TEST(GaussianEliminationDeathTest, RefusesWrongShapes) {
    EXPECT_ASSERTS(rt::determinant(Matrix(2, 3)));
    EXPECT_ASSERTS(rt::matrix_inverse(Matrix(2, 3)));
    EXPECT_ASSERTS(rt::solve_linear(Matrix(2, 3), {1, 2, 3}));
}

}  // namespace gaussian_elimination_test
