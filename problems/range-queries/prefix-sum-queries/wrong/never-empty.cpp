// A prefix must hold at least one value.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Prefixes {
    struct Value {
        long long sum, best;
    };
    static Value single(int x) { return {x, x}; }
    static Value identity() { return {0, LLONG_MIN / 2}; }
    static Value combine(Value left, Value right) {
        return {left.sum + right.sum, max(left.best, left.sum + right.best)};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Prefixes::Value> leaves(n);
    for (auto& leaf : leaves) {
        int x;
        cin >> x;
        leaf = Prefixes::single(x);
    }
    rt::SegmentTree<Prefixes> tree(leaves);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            tree.set(a - 1, Prefixes::single(b));
        } else {
            cout << tree.query(a - 1, b).best << '\n';
        }
    }
}
