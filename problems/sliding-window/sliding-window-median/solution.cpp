// Sliding Window Median: descend a Fenwick tree that counts the window's values. O(n log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE fenwick.hpp
// A Fenwick tree: adds to single elements, sums half-open ranges and searches by prefix sum.
// Indices start at 0, and every sum must fit in Value. O(n) to build, O(log n) an operation.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

template <class Value = long long>
class Fenwick {
public:
    explicit Fenwick(int count) {
        assert(count >= 0);
        sums_.resize(count);
    }

    explicit Fenwick(std::vector<Value> values) : sums_(std::move(values)) {
        for (int node = 1; node <= size(); ++node) {
            const int parent = node + (node & -node);
            if (parent <= size()) sums_[parent - 1] += sums_[node - 1];
        }
    }

    int size() const { return static_cast<int>(sums_.size()); }

    void add(int index, Value amount) {
        assert(0 <= index && index < size());
        const std::size_t last = sums_.size();
        for (std::size_t node = index + 1; node <= last; node += node & -node) {
            sums_[node - 1] += amount;
        }
    }

    // The sum of [0, end).
    Value prefix(int end) const {
        assert(0 <= end && end <= size());
        Value total{};
        for (std::size_t node = end; node > 0; node &= node - 1) total += sums_[node - 1];
        return total;
    }

    Value sum(int begin, int end) const {
        assert(0 <= begin && begin <= end && end <= size());
        // The two prefixes share every node from where their paths meet, so both stop there.
        Value more{};
        Value less{};
        std::size_t high = end;
        std::size_t low = begin;
        for (; high > low; high &= high - 1) more += sums_[high - 1];
        for (; low > high; low &= low - 1) less += sums_[low - 1];
        return more - less;
    }

    // With the elements as counts, none negative: the index that holds the item of this rank
    // (from 0), or size() if there are too few. That is the last i with prefix(i) <= rank.
    int kth(Value rank) const {
        assert(rank >= Value{});
        int index = 0;
        for (int step = 1 << (31 - __builtin_clz(size() | 1)); step > 0; step /= 2) {
            if (index + step > size() || sums_[index + step - 1] > rank) continue;
            index += step;
            rank -= sums_[index - 1];
        }
        return index;
    }

private:
    std::vector<Value> sums_;  // node i, counted from 1, sums [i - lowest bit of i, i)
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    rt::Fenwick<int> copies(n);
    for (int i = 0; i < n; ++i) {
        copies.add(x[i], 1);
        if (i >= k) copies.add(x[i - k], -1);
        if (i >= k - 1) cout << sorted[copies.kth((k - 1) / 2)] << " \n"[i == n - 1];
    }
}
