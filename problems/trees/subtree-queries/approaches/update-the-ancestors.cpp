// Keeps each subtree's sum. A change adds to the path up to the root, in ranges of heavy paths.
// O((n + q) log^2 n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "fast_io.hpp"
#include "fenwick.hpp"
#include "heavy_light.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, q;
    in >> n >> q;
    vector<int> value = in.read_vector(n);
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const rt::HeavyLight paths(rt::undirected_graph(n, edges));
    rt::Fenwick<long long> change(n + 1);
    const auto add = [&](int v, int amount) {
        paths.for_path_vertices(0, v, [&](int from, int to) {
            change.add(from, amount);
            change.add(to, -amount);
        });
    };
    for (int v = 0; v < n; ++v) add(v, value[v]);
    while (q--) {
        const int type = in.read(), s = in.read() - 1;
        if (type == 1) {
            const int old = exchange(value[s], in.read());
            add(s, value[s] - old);
        } else {
            cout << change.prefix(paths.place(s) + 1) << '\n';
        }
    }
}
