// Joins the vertices in order of falling distance to a coin, without path compression. The link
// that first connects a and b has the least distance on their path. O((n + q) log n).
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "lowest_common_ancestor.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    int n, q;
    in >> n >> q;
    vector<int> to_coin(n), parent(n), degree(n), depth(n), upwards;
    for (int& value : to_coin) value = in.read() == 1 ? 0 : n;
    for (int i = 1; i < n; ++i) {
        const int a = in.read() - 1, b = in.read() - 1;
        parent[a] ^= b, ++degree[a];
        parent[b] ^= a, ++degree[b];
    }
    for (int leaf = 1; leaf < n; ++leaf) {
        for (int v = leaf; v != 0 && degree[v] == 1; v = parent[v]) {
            upwards.push_back(v);
            degree[v] = 0;
            parent[parent[v]] ^= v, --degree[parent[v]];
            to_coin[parent[v]] = min(to_coin[parent[v]], to_coin[v] + 1);
        }
    }
    parent[0] = -1;
    vector<pair<int, int>> edges;  // the lesser distance of the two ends, and the lower end
    for (int i = n - 2; i >= 0; --i) {
        const int v = upwards[i];
        depth[v] = depth[parent[v]] + 1;
        to_coin[v] = min(to_coin[v], to_coin[parent[v]] + 1);
        edges.emplace_back(min(to_coin[v], to_coin[parent[v]]), v);
    }
    sort(edges.rbegin(), edges.rend());
    struct Link {
        int to = -1, members = 1, value = 0;
    };
    vector<Link> links(n);
    for (const auto& [value, v] : edges) {
        int a = v, b = parent[v];
        while (links[a].to != -1) a = links[a].to;
        while (links[b].to != -1) b = links[b].to;
        if (links[a].members > links[b].members) swap(a, b);
        links[a].to = b, links[a].value = value;
        links[b].members += links[a].members;
    }
    const rt::LowestCommonAncestor ancestors(parent);
    rt::FastWriter out;
    while (q--) {
        int a = in.read() - 1, b = in.read() - 1, trip = to_coin[a];
        const int length = depth[a] + depth[b] - 2 * depth[ancestors.query(a, b)];
        for (; a != b; a = links[a].to) {
            if (links[a].members > links[b].members) swap(a, b);
            trip = min(trip, links[a].value);
        }
        out.line(length + 2 * trip);
    }
}
