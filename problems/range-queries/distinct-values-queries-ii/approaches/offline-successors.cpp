// Sorts every pair (value, position) that ever occurs, and finds neighbours among the present ones
// by rank. A tree of minima holds each position's next occurrence. O((n + q) log(n + q)).
#include <bits/stdc++.h>

#include "fenwick.hpp"
#include "segment_tree.hpp"
using namespace std;

struct Earliest {
    using Value = int;
    static Value identity() { return INT_MAX; }
    static Value combine(Value left, Value right) { return min(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<array<int, 3>> pairs, operations(q);  // a pair also holds the time of its making
    for (int i = 0, value; i < n && cin >> value; ++i) pairs.push_back({value, i, i});
    for (int i = 0; i < q; ++i) {
        auto& [type, a, b] = operations[i];
        cin >> type >> a >> b;
        if (type == 1) pairs.push_back({b, a - 1, n + i});
    }
    sort(pairs.begin(), pairs.end());
    const int total = pairs.size();
    vector<int> place(n + q), initial(total);  // place[i] for i < n follows position i's pair
    for (int i = 0; i < total; ++i) {
        place[pairs[i][2]] = i;
        initial[i] = pairs[i][2] < n;
    }
    rt::Fenwick<int> present(initial);
    rt::SegmentTree<Earliest> following(n);
    const auto link = [&](int rank) {
        if (rank < 0) return;
        const int i = present.kth(rank), j = present.kth(rank + 1);
        following.set(pairs[i][1], j < total && pairs[i][0] == pairs[j][0] ? pairs[j][1] : n);
    };
    for (int rank = 0; rank < n; ++rank) link(rank);
    for (int i = 0; i < q; ++i) {
        const auto [type, a, b] = operations[i];
        if (type == 2) {
            cout << (following.query(a - 1, b) >= b ? "YES\n" : "NO\n");
            continue;
        }
        int& at = place[a - 1];
        present.add(at, -1);
        link(present.prefix(at) - 1);
        at = place[n + i];
        present.add(at, 1);
        const int rank = present.prefix(at);
        link(rank - 1);
        link(rank);
    }
}
