// Rank, determinant, linear systems and inverse over an exact field, such as ModInt with a prime
// modulus; not for floating point. O(rows * columns * rank).
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <type_traits>
#include <vector>

#include "matrix.hpp"

namespace rt {
namespace detail {

template <class Field>
struct Echelon {
    std::vector<int> pivots;  // the column of the leading 1 of each row that has one
    Field scale = 1;          // what the determinant was divided by
};

// Brings the first `width` columns to reduced row echelon form; the others follow along.
template <class Field>
Echelon<Field> eliminate(Matrix<Field>& matrix, int width) {
    static_assert(!std::is_arithmetic_v<Field>, "division must be exact");
    const int rows = matrix.rows(), columns = matrix.columns();
    Echelon<Field> echelon;
    for (int column = 0, top = 0; column < width; ++column) {
        int found = top;
        while (found < rows && matrix[found][column] == Field(0)) ++found;
        if (found == rows) continue;
        Field* const pivot = matrix[top];
        if (found != top) {
            std::swap_ranges(pivot, pivot + columns, matrix[found]);
            echelon.scale = -echelon.scale;
        }
        echelon.scale *= pivot[column];
        const Field reciprocal = Field(1) / pivot[column];
        for (int j = column; j < columns; ++j) pivot[j] *= reciprocal;
        for (int i = 0; i < rows; ++i) {
            Field* const row = matrix[i];
            const Field times = row[column];
            if (i == top || times == Field(0)) continue;
            for (int j = column; j < columns; ++j) row[j] -= times * pivot[j];
        }
        echelon.pivots.push_back(column);
        ++top;
    }
    return echelon;
}

// A copy with more columns of zeros on the right.
template <class Field>
Matrix<Field> widened(const Matrix<Field>& matrix, int extra) {
    Matrix<Field> wide(matrix.rows(), matrix.columns() + extra);
    for (int i = 0; i < matrix.rows(); ++i) std::copy_n(matrix[i], matrix.columns(), wide[i]);
    return wide;
}

}  // namespace detail

template <class Field>
int matrix_rank(Matrix<Field> matrix) {
    return static_cast<int>(detail::eliminate(matrix, matrix.columns()).pivots.size());
}

template <class Field>
Field determinant(Matrix<Field> matrix) {
    assert(matrix.rows() == matrix.columns());
    const auto echelon = detail::eliminate(matrix, matrix.columns());
    return static_cast<int>(echelon.pivots.size()) == matrix.rows() ? echelon.scale : Field(0);
}

// An x with matrix * x = right, or nothing if there is none. Free unknowns are 0.
template <class Field>
std::optional<std::vector<Field>> solve_linear(const Matrix<Field>& matrix,
                                               const std::vector<Field>& right) {
    assert(static_cast<int>(right.size()) == matrix.rows());
    const int unknowns = matrix.columns();
    Matrix<Field> wide = detail::widened(matrix, 1);
    for (int i = 0; i < wide.rows(); ++i) wide[i][unknowns] = right[i];
    const std::vector<int> pivots = detail::eliminate(wide, unknowns).pivots;
    const int independent = static_cast<int>(pivots.size());
    for (int i = independent; i < wide.rows(); ++i) {
        if (wide[i][unknowns] != Field(0)) return std::nullopt;
    }
    std::vector<Field> solution(unknowns, Field(0));
    for (int i = 0; i < independent; ++i) solution[pivots[i]] = wide[i][unknowns];
    return solution;
}

// Nothing if the matrix is singular.
template <class Field>
std::optional<Matrix<Field>> matrix_inverse(const Matrix<Field>& matrix) {
    assert(matrix.rows() == matrix.columns());
    const int n = matrix.rows();
    Matrix<Field> wide = detail::widened(matrix, n), inverse(n, n);
    for (int i = 0; i < n; ++i) wide[i][n + i] = 1;
    if (static_cast<int>(detail::eliminate(wide, n).pivots.size()) < n) return std::nullopt;
    for (int i = 0; i < n; ++i) std::copy_n(wide[i] + n, n, inverse[i]);
    return inverse;
}

}  // namespace rt
