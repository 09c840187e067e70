// Palindrome Queries: Fenwick trees hold the terms of a forward and a backward hash.
// O((n + m) log n).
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

using Wide = __int128_t;  // holds any sum or product here, so the trees need no modulus
constexpr long long kModulus = (1LL << 61) - 1;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    const long long base = mt19937_64(random_device()())() % kModulus;
    vector<Wide> power(n, 1);
    for (int i = 1; i < n; ++i) power[i] = power[i - 1] * base % kModulus;
    rt::Fenwick<Wide> forward(n), backward(n);
    const auto add = [&](int i, int amount) {
        forward.add(i, amount * power[i]);
        backward.add(i, amount * power[n - 1 - i]);
    };
    for (int i = 0; i < n; ++i) add(i, s[i]);
    while (m--) {
        int type, a;
        cin >> type >> a;
        --a;
        if (type == 1) {
            char letter;
            cin >> letter;
            add(a, letter - s[a]);
            s[a] = letter;
        } else {
            int b;
            cin >> b;
            const Wide one = forward.sum(a, b) % kModulus * power[n - b];
            const Wide other = backward.sum(a, b) % kModulus * power[a];
            cout << ((one - other) % kModulus == 0 ? "YES\n" : "NO\n");
        }
    }
}
