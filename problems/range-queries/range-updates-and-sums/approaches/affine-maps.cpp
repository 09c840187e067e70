// The library's lazy tree, with both updates written as t -> factor * t + amount. O(n + q log n).
#include <bits/stdc++.h>

#include "lazy_segment_tree.hpp"
using namespace std;

struct Sums {
    using Value = long long;
    struct Update {
        long long factor = 1, amount = 0;
    };
    static Value combine(Value left, Value right) { return left + right; }
    static Value apply(Update map, Value sum, int length) {
        return map.factor * sum + map.amount * length;
    }
    static Update compose(Update later, Update earlier) {
        return {later.factor * earlier.factor, later.factor * earlier.amount + later.amount};
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> t(n);
    for (auto& value : t) cin >> value;
    rt::LazySegmentTree<Sums> tree(t);
    for (int type, a, b, x; cin >> type >> a >> b;) {
        if (type == 3) {
            cout << tree.query(a - 1, b) << '\n';
        } else {
            cin >> x;
            tree.update(a - 1, b, {type == 1 ? 1 : 0, x});
        }
    }
}
