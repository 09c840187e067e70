// Keeps each value's positions in a hash table of sets. Quadratic when the values collide.
#include <bits/stdc++.h>

#include "segment_tree.hpp"
using namespace std;

struct Latest {
    using Value = int;
    static Value identity() { return 0; }
    static Value combine(Value left, Value right) { return max(left, right); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n + 1);
    unordered_map<int, set<int>> positions;
    rt::SegmentTree<Latest> previous(n + 1);
    const auto relink = [&](const set<int>& same, auto it) {
        if (it != same.end()) previous.set(*it, it == same.begin() ? 0 : *prev(it));
    };
    const auto assign = [&](int k, int value) {
        set<int>& same = positions[x[k] = value];
        const auto it = same.insert(k).first;
        relink(same, it);
        relink(same, next(it));
    };
    for (int k = 1, value; k <= n && cin >> value; ++k) assign(k, value);
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            set<int>& same = positions[x[a]];
            relink(same, same.erase(same.find(a)));
            assign(a, b);
        } else {
            cout << (previous.query(a, b + 1) < a ? "YES\n" : "NO\n");
        }
    }
}
