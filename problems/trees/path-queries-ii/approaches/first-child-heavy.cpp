// Continues each path into the first child, whatever its size. O(n q) on a caterpillar.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
#include "segment_tree.hpp"
using namespace std;

struct Largest {
    using Value = int;
    static int identity() { return 0; }
    static int combine(int a, int b) { return max(a, b); }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> value(n), head(n);
    for (int& x : value) cin >> x;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    const vector<int>&place = tour.begin, &parent = tour.parent;
    rt::SegmentTree<Largest> values(n);
    for (const int v : tour.preorder) {
        head[v] = v != 0 && place[v] == place[parent[v]] + 1 ? head[parent[v]] : v;
        values.set(place[v], value[v]);
    }
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            values.set(place[a - 1], b);
            continue;
        }
        int best = 0;
        for (--a, --b;; b = parent[head[b]]) {
            if (place[a] > place[b]) swap(a, b);
            if (head[a] == head[b]) break;
            best = max(best, values.query(place[head[b]], place[b] + 1));
        }
        cout << max(best, values.query(place[a], place[b] + 1)) << '\n';
    }
}
