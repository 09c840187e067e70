// Keeps the whole array's prefix sums in a tree that adds to ranges and finds their maximum.
// O(n + q log n).
#include <bits/stdc++.h>

#include "lazy_segment_tree.hpp"
using namespace std;

struct Highest {
    using Value = long long;
    using Update = long long;
    static Value combine(Value left, Value right) { return max(left, right); }
    static Value apply(Update add, Value highest, int /*length*/) { return highest + add; }
    static Update compose(Update later, Update earlier) { return later + earlier; }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1), prefix(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    partial_sum(x.begin(), x.end(), prefix.begin());
    rt::LazySegmentTree<Highest> tree(prefix);
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) tree.update(a, n + 1, b - exchange(x[a], b));
        if (type == 2) cout << tree.query(a - 1, b + 1) - tree.get(a - 1) << '\n';
    }
}
