// Leaves out the highest vertex of the path, as one would if the values belonged to edges.
#include <bits/stdc++.h>

#include "heavy_light.hpp"
#include "segment_tree.hpp"
using namespace std;

struct Largest {
    using Value = int;
    static int identity() { return 0; }
    static int combine(int a, int b) { return max(a, b); }
};

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> value(n);
    for (int& x : value) cin >> x;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::HeavyLight paths(tree);
    rt::SegmentTree<Largest> values(n);
    for (int v = 0; v < n; ++v) values.set(paths.place(v), value[v]);
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            values.set(paths.place(a - 1), b);
            continue;
        }
        int best = 0;
        paths.for_path_edges(a - 1, b - 1,
                             [&](int from, int to) { best = max(best, values.query(from, to)); });
        cout << best << '\n';
    }
}
