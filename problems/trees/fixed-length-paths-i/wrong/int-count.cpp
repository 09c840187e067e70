// Counts the paths in 32 bits.
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "centroid_decomposition.hpp"
#include "fast_io.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, k, paths = 0;
    in >> n >> k;
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const auto tree = rt::undirected_graph(n, edges);
    const auto pieces = rt::centroid_decomposition(tree);
    vector<int> seen(n + 1);
    seen[0] = 1;
    for (const int centroid : pieces.order) {
        for (const int start : tree[centroid]) {
            const auto members = pieces.branch(tree, centroid, start);
            for (const auto& member : members) {
                if (member.distance <= k) paths += seen[k - member.distance];
            }
            for (const auto& member : members) ++seen[member.distance];
        }
        for (int d = 1; seen[d] != 0; ++d) seen[d] = 0;
    }
    cout << paths << '\n';
}
