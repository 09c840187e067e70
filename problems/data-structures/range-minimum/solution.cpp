// Range Minimum: the smallest value of each half-open range of a fixed array.
// Two overlapping ranges of a sparse table cover a query. O(N log N + Q).
#include <iostream>
#include <vector>

// BEGIN TEMPLATE sparse_table.hpp
// Combines non-empty half-open ranges of a fixed array; by default it takes their minimum.
// Combine must be associative with combine(x, x) = x, as are min, max, gcd, and, or.
// O(n log n) time and memory to build, O(1) a query.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

struct Minimum {
    template <class Value>
    Value operator()(const Value& a, const Value& b) const {
        return b < a ? b : a;
    }
};

template <class Value, class Combine = Minimum>
class SparseTable {
public:
    explicit SparseTable(std::vector<Value> values, Combine combine = {})
        : combine_(std::move(combine)) {
        levels_.push_back(std::move(values));
        for (std::size_t half = 1; half < levels_.back().size(); half *= 2) {
            const std::vector<Value>& below = levels_.back();
            std::vector<Value> level(below.begin(), below.end() - half);
            for (std::size_t i = 0; i < level.size(); ++i) {
                level[i] = combine_(below[i], below[i + half]);
            }
            levels_.push_back(std::move(level));
        }
    }

    Value query(int begin, int end) const {
        assert(0 <= begin && begin < end && end <= static_cast<int>(levels_[0].size()));
        const int level = 31 - __builtin_clz(end - begin);
        return combine_(levels_[level][begin], levels_[level][end - (1 << level)]);
    }

private:
    Combine combine_;
    std::vector<std::vector<Value>> levels_;  // levels_[j][i] covers [i, i + 2^j)
};

}  // namespace rt
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, queries;
    std::cin >> n >> queries;
    std::vector<int> values(n);
    for (int& value : values) std::cin >> value;
    const rt::SparseTable<int> minima(values);
    while (queries-- > 0) {
        int begin, end;
        std::cin >> begin >> end;
        std::cout << minima.query(begin, end) << '\n';
    }
}
