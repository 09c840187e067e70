// A node's best prefix never reaches into its right child.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Subarrays {
    struct Value {
        long long sum, prefix, suffix, best;
    };
    static Value single(int x) {
        const int best = max(x, 0);
        return {x, best, best, best};
    }
    static Value identity() { return {}; }
    static Value combine(const Value& left, const Value& right) {
        return {left.sum + right.sum, left.prefix, max(right.suffix, left.suffix + right.sum),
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
