// Has a 64-bit total, but multiplies two counts in 32 bits. The unsigned product stands for the
// usual outcome of that overflow.
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "centroid_decomposition.hpp"
#include "fast_io.hpp"
using namespace std;

int k1, k2;

long long pairs(const vector<unsigned>& at) {
    const int reach = at.size();
    vector<unsigned> closer(reach + 1);
    partial_sum(at.begin(), at.end(), closer.begin() + 1);
    long long total = 0;
    for (int d = 0; d < reach; ++d) {
        total += static_cast<int>(
            at[d] * (closer[clamp(k2 - d + 1, 0, reach)] - closer[clamp(k1 - d, 0, reach)]));
    }
    return total;
}

int main() {
    rt::FastReader in;
    int n;
    in >> n >> k1 >> k2;
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const auto tree = rt::undirected_graph(n, edges);
    const auto pieces = rt::centroid_decomposition(tree);
    long long twice = 0;
    for (const int centroid : pieces.order) {
        vector<unsigned> whole{1};
        for (const int start : tree[centroid]) {
            const auto members = pieces.branch(tree, centroid, start);
            if (members.empty()) continue;
            vector<unsigned> branch(members.back().distance + 1);
            whole.resize(max(whole.size(), branch.size()));
            for (const auto& member : members) ++branch[member.distance], ++whole[member.distance];
            twice -= pairs(branch);
        }
        twice += pairs(whole);
    }
    cout << twice / 2 << '\n';
}
