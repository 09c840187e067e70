// Missing Coin Sum Queries: of the coins with the same highest bit, all are usable or none is.
// O(n log n + 30 (n + q)).
#include <bits/stdc++.h>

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
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<pair<int, int>> ranges(q);
    for (auto& [a, b] : ranges) cin >> a >> b;
    vector<long long> missing(q, 1);
    vector<int> members(n + 1);  // how many of the first i coins are in the group
    for (int bit = 0; bit < 30; ++bit) {
        vector<int> group;
        vector<long long> prefix{0};
        for (int i = 0; i < n; ++i) {
            if (__lg(x[i]) == bit) {
                group.push_back(x[i]);
                prefix.push_back(prefix.back() + x[i]);
            }
            members[i + 1] = group.size();
        }
        const rt::SparseTable<int> smallest(group);
        for (int i = 0; i < q; ++i) {
            const int begin = members[ranges[i].first - 1], end = members[ranges[i].second];
            if (begin < end && smallest.query(begin, end) <= missing[i]) {
                missing[i] += prefix[end] - prefix[begin];
            }
        }
    }
    for (const long long answer : missing) cout << answer << '\n';
}
