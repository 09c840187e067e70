// Nested Ranges Count: sweep in sorted order, counting the ends in a Fenwick tree. O(n log n).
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

struct Range {
    int start, end, index;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Range> ranges(n);
    for (int i = 0; i < n; ++i) {
        cin >> ranges[i].start >> ranges[i].end;
        ranges[i].index = i;
    }
    // Replace each end by its rank, the number of smaller ends.
    sort(ranges.begin(), ranges.end(),
         [](const Range& a, const Range& b) { return a.end < b.end; });
    for (int i = 0, rank = 0, last_end = 0; i < n; ++i) {
        if (ranges[i].end != last_end) rank = i;
        last_end = ranges[i].end;
        ranges[i].end = rank;
    }
    sort(ranges.begin(), ranges.end(), [](const Range& a, const Range& b) {
        return a.start != b.start ? a.start < b.start : a.end > b.end;
    });
    vector<int> contains(n), inside(n);
    rt::Fenwick<int> earlier(n), later(n);
    for (const Range& range : ranges) {
        inside[range.index] = earlier.sum(range.end, n);
        earlier.add(range.end, 1);
    }
    reverse(ranges.begin(), ranges.end());
    for (const Range& range : ranges) {
        contains[range.index] = later.prefix(range.end + 1);
        later.add(range.end, 1);
    }
    for (const auto& line : {contains, inside}) {
        for (int i = 0; i < n; ++i) cout << line[i] << (i + 1 < n ? ' ' : '\n');
    }
}
