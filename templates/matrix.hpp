// Matrices over numbers such as ModInt, or over another semiring such as MinPlus. A product costs
// O(rows * inner * columns), and a power of an n by n matrix O(n^3 log exponent).
#pragma once

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <limits>
#include <vector>

namespace rt {

template <class Value>
struct PlusTimes {
    static Value zero() { return 0; }
    static Value one() { return 1; }
    static Value add(Value a, Value b) { return a + b; }
    static Value multiply(Value a, Value b) { return a * b; }
};

// With edge weights as entries, the k-th power holds the lightest walks of exactly k edges. kNone
// stands for no edge or no walk. The weight of every walk must fit in Value, and may be negative.
template <class Value>
struct MinPlus {
    static constexpr Value kNone = std::numeric_limits<Value>::max();
    static Value zero() { return kNone; }
    static Value one() { return 0; }
    static Value add(Value a, Value b) { return std::min(a, b); }
    static Value multiply(Value a, Value b) { return a == kNone || b == kNone ? kNone : a + b; }
};

template <class Value, class Semiring = PlusTimes<Value>>
class Matrix {
public:
    // Every entry is the semiring's zero.
    explicit Matrix(int rows, int columns) : rows_(rows), columns_(columns) {
        assert(rows >= 0 && columns >= 0);
        entries_.assign(1LL * rows * columns, Semiring::zero());
    }

    Matrix(std::initializer_list<std::initializer_list<Value>> rows) {
        for (const auto& row : rows) {
            if (rows_++ == 0) columns_ = static_cast<int>(row.size());
            assert(static_cast<int>(row.size()) == columns_);
            entries_.insert(entries_.end(), row);
        }
    }

    static Matrix identity(int size) {
        Matrix result(size, size);
        for (int i = 0; i < size; ++i) result[i][i] = Semiring::one();
        return result;
    }

    int rows() const { return rows_; }
    int columns() const { return columns_; }

    // An entry is matrix[row][column].
    Value* operator[](int row) { return entries_.data() + start_of(row); }
    const Value* operator[](int row) const { return entries_.data() + start_of(row); }

    friend bool operator==(const Matrix& a, const Matrix& b) {
        return a.rows_ == b.rows_ && a.columns_ == b.columns_ && a.entries_ == b.entries_;
    }
    friend bool operator!=(const Matrix& a, const Matrix& b) { return !(a == b); }

    friend Matrix operator*(const Matrix& a, const Matrix& b) {
        assert(a.columns_ == b.rows_);
        const int columns = b.columns_;
        Matrix product(a.rows_, columns);
        for (int i = 0; i < a.rows_; ++i) {
            Value* const sums = product[i];
            for (int k = 0; k < b.rows_; ++k) {
                const Value factor = a[i][k];
                if (factor == Semiring::zero()) continue;
                const Value* const row = b[k];
                for (int j = 0; j < columns; ++j) {
                    sums[j] = Semiring::add(sums[j], Semiring::multiply(factor, row[j]));
                }
            }
        }
        return product;
    }

    // Forms no higher power than the one asked for, which might overflow.
    Matrix pow(long long exponent) const {
        assert(rows_ == columns_ && exponent >= 0);
        if (exponent == 0) return identity(rows_);
        Matrix result = *this;
        for (int bit = 62 - __builtin_clzll(exponent); bit >= 0; --bit) {
            result = result * result;
            if (exponent >> bit & 1) result = *this * result;
        }
        return result;
    }

private:
    long long start_of(int row) const {
        assert(0 <= row && row < rows_);
        return 1LL * row * columns_;
    }

    int rows_ = 0;
    int columns_ = 0;
    std::vector<Value> entries_;
};

using MinPlusMatrix = Matrix<long long, MinPlus<long long>>;

}  // namespace rt
