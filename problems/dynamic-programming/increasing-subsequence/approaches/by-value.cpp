// Takes the elements from the smallest up, with a segment tree of lengths by position. O(n log n).
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Longest {
    using Value = int;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return max(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> order(n);
    for (int i = 0; i < n; ++i) {
        cin >> order[i].first;
        order[i].second = -i;  // equal values go from right to left, so that none extends another
    }
    stable_sort(order.begin(), order.end());
    rt::SegmentTree<Longest> lengths(n);
    for (const auto& [value, negated] : order)
        lengths.set(-negated, lengths.query(0, -negated) + 1);
    cout << lengths.all() << '\n';
}
