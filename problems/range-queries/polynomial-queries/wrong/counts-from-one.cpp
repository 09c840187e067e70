// Adds i at position i, wherever the range starts.
#include <bits/stdc++.h>

#include "lazy_segment_tree.hpp"
using namespace std;

struct Sums {
    struct Value {
        long long sum, positions;
    };
    struct Update {
        long long slope, offset;
    };
    static Value combine(Value left, Value right) {
        return {left.sum + right.sum, left.positions + right.positions};
    }
    static Value apply(Update add, Value node, int length) {
        return {node.sum + add.slope * node.positions + add.offset * length, node.positions};
    }
    static Update compose(Update later, Update earlier) {
        return {later.slope + earlier.slope, later.offset + earlier.offset};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<Sums::Value> leaves(n);
    for (int i = 0; i < n; ++i) {
        cin >> leaves[i].sum;
        leaves[i].positions = i + 1;
    }
    rt::LazySegmentTree<Sums> tree(leaves);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            tree.update(a - 1, b, {1, 0});
        } else {
            cout << tree.query(a - 1, b).sum << '\n';
        }
    }
}
