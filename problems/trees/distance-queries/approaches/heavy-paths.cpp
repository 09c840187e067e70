// Cuts each path into pieces of heavy paths, and adds up their lengths. O(n + q log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "fast_io.hpp"
#include "heavy_light.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, q;
    in >> n >> q;
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const rt::HeavyLight paths(rt::undirected_graph(n, edges));
    while (q--) {
        int a, b, length = 0;
        in >> a >> b;
        paths.for_path_edges(a - 1, b - 1, [&](int from, int to) { length += to - from; });
        cout << length << '\n';
    }
}
