// Starts from two crossings of each edge with coins on both sides. On the path from a to b such an
// edge counts -1 and any other +1. A path that misses those edges adds a trip. O(n + q log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "fast_io.hpp"
#include "heavy_light.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, q;
    in >> n >> q;
    const vector<int> coin = in.read_vector(n);
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    int root = n - 1;
    while (!coin[root]) --root;
    const rt::HeavyLight paths(rt::undirected_graph(n, edges), root);
    // Sums by place: of the coins, of the edges' weights, and of changes in the number of edges
    // without a coin below them that lie above a vertex.
    vector<int> coins(n + 1), weight(n + 1), trip(n + 1);
    for (int v = 0; v < n; ++v) coins[paths.place(v) + 1] = coin[v];
    partial_sum(coins.begin(), coins.end(), coins.begin());
    int round_trip = 0;
    for (int v = 0; v < n; ++v) {
        if (v == root) continue;
        const auto [from, to] = paths.subtree(v);
        if (coins[to] > coins[from]) {
            weight[from + 1] = -1;
            round_trip += 2;
        } else {
            weight[from + 1] = 1;
            ++trip[from], --trip[to];
        }
    }
    partial_sum(weight.begin(), weight.end(), weight.begin());
    partial_sum(trip.begin(), trip.end(), trip.begin());
    rt::FastWriter out;
    while (q--) {
        const int a = in.read() - 1, b = in.read() - 1;
        int length = round_trip;
        const int top = paths.for_path_edges(
            a, b, [&](int from, int to) { length += weight[to] - weight[from]; });
        out.line(length + 2 * trip[paths.place(top)]);
    }
}
