// The next occurrence of the old value keeps its link to the changed position.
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
    vector<pair<int, int>> items(n);  // value and position
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i + 1;
    }
    sort(items.begin(), items.end());
    set<pair<int, int>> pairs(items.begin(), items.end());
    vector<set<pair<int, int>>::iterator> pair_at(n + 1);
    rt::SegmentTree<Latest> previous(n + 1);
    const auto relink = [&](auto it) {
        if (it == pairs.end()) return;
        const bool repeats = it != pairs.begin() && prev(it)->first == it->first;
        previous.set(it->second, repeats ? prev(it)->second : 0);
    };
    for (auto it = pairs.begin(); it != pairs.end(); ++it) relink(pair_at[it->second] = it);
    while (q--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            pairs.erase(pair_at[a]);
            pair_at[a] = pairs.emplace(b, a).first;
            relink(pair_at[a]);
            relink(next(pair_at[a]));
        } else {
            cout << (previous.query(a, b + 1) < a ? "YES\n" : "NO\n");
        }
    }
}
