// A segment tree, which never needs to undo a xor. O(n + q log n).
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Xor {
    using Value = int;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return left ^ right; }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const rt::SegmentTree<Xor> tree(x);
    for (int a, b; cin >> a >> b;) cout << tree.query(a - 1, b) << '\n';
}
