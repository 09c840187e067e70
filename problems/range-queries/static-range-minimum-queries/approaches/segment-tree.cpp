// A segment tree, which needs less memory and would also allow updates. O(n + q log n).
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Least {
    using Value = int;
    static Value identity() { return INT_MAX; }
    static Value combine(Value left, Value right) { return min(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const rt::SegmentTree<Least> tree(x);
    for (int a, b; cin >> a >> b;) cout << tree.query(a - 1, b) << '\n';
}
