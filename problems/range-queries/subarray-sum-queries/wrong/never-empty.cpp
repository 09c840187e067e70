// A subarray must hold at least one value.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Subarrays {
    struct Value {
        long long sum, prefix, suffix, best;
    };
    static Value single(int x) {
        const int best = x;
        return {x, best, best, best};
    }
    static Value identity() { return {0, INT_MIN, INT_MIN, INT_MIN}; }
    static Value combine(const Value& left, const Value& right) {
        return {left.sum + right.sum, max(left.prefix, left.sum + right.prefix),
                max(right.suffix, left.suffix + right.sum),
                max({left.best, right.best, left.suffix + right.prefix})};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<Subarrays::Value> leaves(n);
    for (auto& leaf : leaves) {
        int x;
        cin >> x;
        leaf = Subarrays::single(x);
    }
    rt::SegmentTree<Subarrays> tree(leaves);
    while (m--) {
        int k, x;
        cin >> k >> x;
        tree.set(k - 1, Subarrays::single(x));
        cout << tree.all().best << '\n';
    }
}
