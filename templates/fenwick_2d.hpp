// A Fenwick tree over a grid: adds to single cells and sums half-open rectangles. Every sum must
// fit in Value. O(rows * columns) to build, O(log rows * log columns) an operation.
#pragma once

#include <cassert>
#include <vector>

namespace rt {

template <class Value = long long>
class Fenwick2D {
public:
    Fenwick2D(int rows, int columns) : rows_(rows), columns_(columns) {
        assert(rows >= 0 && columns >= 0);
        sums_.resize(static_cast<std::size_t>(rows) * columns);
    }

    void add(int row, int column, Value amount) {
        assert(0 <= row && row < rows_ && 0 <= column && column < columns_);
        for (int i = row + 1; i <= rows_; i += i & -i) {
            for (int j = column + 1; j <= columns_; j += j & -j) sums_[cell(i, j)] += amount;
        }
    }

    // The sum of rows [0, bottom) and columns [0, right).
    Value prefix(int bottom, int right) const {
        assert(0 <= bottom && bottom <= rows_ && 0 <= right && right <= columns_);
        Value total{};
        for (int i = bottom; i > 0; i &= i - 1) {
            for (int j = right; j > 0; j &= j - 1) total += sums_[cell(i, j)];
        }
        return total;
    }

    // The sum of rows [top, bottom) and columns [left, right).
    Value sum(int top, int left, int bottom, int right) const {
        assert(top <= bottom && left <= right);
        return (prefix(bottom, right) - prefix(top, right)) -
               (prefix(bottom, left) - prefix(top, left));
    }

private:
    // Nodes are counted from 1 in both directions.
    std::size_t cell(std::size_t i, std::size_t j) const { return (i - 1) * columns_ + (j - 1); }

    int rows_;
    int columns_;
    std::vector<Value> sums_;
};

}  // namespace rt
