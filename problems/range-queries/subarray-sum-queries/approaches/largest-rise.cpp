// A subarray's sum is the rise from one prefix sum to a later one, and an update shifts all the
// prefix sums from its position on. O(n + m log n).
#include <bits/stdc++.h>

#include "lazy_segment_tree.hpp"
using namespace std;

struct Rises {
    struct Value {
        long long lowest, highest, rise;
    };
    using Update = long long;
    static Value combine(const Value& left, const Value& right) {
        return {min(left.lowest, right.lowest), max(left.highest, right.highest),
                max({left.rise, right.rise, right.highest - left.lowest})};
    }
    static Value apply(Update add, const Value& value, int /*length*/) {
        return {value.lowest + add, value.highest + add, value.rise};
    }
    static Update compose(Update later, Update earlier) { return later + earlier; }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<long long> x(n + 1);
    vector<Rises::Value> prefixes(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        prefixes[i] = Rises::apply(x[i], prefixes[i - 1], 1);
    }
    rt::LazySegmentTree<Rises> tree(prefixes);
    for (int k, value; cin >> k >> value;) {
        tree.update(k, n + 1, value - exchange(x[k], value));
        cout << tree.query(0, n + 1).rise << '\n';
    }
}
