// Cuts each path into ranges of heavy paths, and marks them in a difference array. O(n + m log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "fast_io.hpp"
#include "heavy_light.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, m;
    in >> n >> m;
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const rt::HeavyLight paths(rt::undirected_graph(n, edges));
    vector<int> change(n + 1);
    while (m--) {
        int a, b;
        in >> a >> b;
        paths.for_path_vertices(a - 1, b - 1, [&](int from, int to) {
            ++change[from];
            --change[to];
        });
    }
    partial_sum(change.begin(), change.end(), change.begin());
    for (int v = 0; v < n; ++v) cout << change[paths.place(v)] << '\n';
}
