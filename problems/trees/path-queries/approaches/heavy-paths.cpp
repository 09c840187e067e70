// Sums the path itself, in ranges of heavy paths. O(n log n + q log^2 n).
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
    rt::Fenwick<long long> sums(n);
    for (int v = 0; v < n; ++v) sums.add(paths.place(v), value[v]);
    while (q--) {
        const int type = in.read(), s = in.read() - 1;
        if (type == 1) {
            const int old = exchange(value[s], in.read());
            sums.add(paths.place(s), value[s] - old);
        } else {
            long long sum = 0;
            paths.for_path_vertices(0, s, [&](int from, int to) { sum += sums.sum(from, to); });
            cout << sum << '\n';
        }
    }
}
