// Forbidden Cities: a city cuts off some of its children's subtrees in a depth-first search.
// O(m + (n + q) log n).
#include <bits/stdc++.h>

// BEGIN TEMPLATE low_link.hpp
// The bridges and cut vertices of an undirected graph on [0, n): the edges and vertices whose
// removal splits a component. graph[v] lists the neighbours of v, in a vector or an Adjacency, with
// each edge at both ends; loops and parallel edges are allowed. O(n + m), no recursion.

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

namespace rt {

struct LowLink {
    std::vector<std::pair<int, int>> bridges;  // (parent, child)
    std::vector<int> cut_vertices;             // in increasing order

    // The depth-first forest. In its preorder, v stands at begin[v] and its subtree ends at end[v].
    std::vector<int> parent, begin, end;  // a root's parent is -1
    std::vector<int> low;  // the first place in the subtree, or one non-tree edge away from it
};

template <class Graph = std::vector<std::vector<int>>>
LowLink low_link(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    const std::vector<int> unset(n, -1);
    LowLink links{{}, {}, unset, unset, unset, unset};
    auto& [bridges, cut_vertices, parent, begin, end, low] = links;
    std::vector<std::size_t> tried(n);
    std::vector<bool> met_parent(n);  // a second edge to the parent is no tree edge
    std::vector<int> pieces(n);       // that removing the vertex leaves of its component
    int place = 0;
    for (int root = 0; root < n; ++root) {
        if (begin[root] != -1) continue;
        low[root] = begin[root] = place++;
        for (int vertex = root; vertex != -1;) {
            if (tried[vertex] < graph[vertex].size()) {
                const int to = graph[vertex][tried[vertex]++];
                assert(0 <= to && to < n);
                if (begin[to] == -1) {
                    low[to] = begin[to] = place++;
                    pieces[to] = 1;
                    parent[to] = std::exchange(vertex, to);
                } else if (to == parent[vertex] && !met_parent[vertex]) {
                    met_parent[vertex] = true;
                } else {
                    low[vertex] = std::min(low[vertex], begin[to]);
                }
                continue;
            }
            end[vertex] = place;
            const int child = std::exchange(vertex, parent[vertex]);
            if (vertex == -1) break;
            assert(met_parent[child] && "each edge is listed at both ends");
            low[vertex] = std::min(low[vertex], low[child]);
            if (low[child] > begin[vertex]) bridges.emplace_back(vertex, child);
            if (low[child] >= begin[vertex]) ++pieces[vertex];
        }
    }
    for (int vertex = 0; vertex < n; ++vertex) {
        if (pieces[vertex] > 1) cut_vertices.push_back(vertex);
    }
    return links;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> roads(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        roads[a - 1].push_back(b - 1);
        roads[b - 1].push_back(a - 1);
    }
    const rt::LowLink tree = rt::low_link(roads);
    vector<map<int, int>> cut_off(n);  // ranges of the preorder, from the end to the beginning
    for (int v = 1; v < n; ++v) {
        const int above = tree.parent[v];
        if (tree.low[v] >= tree.begin[above]) cut_off[above][tree.end[v]] = tree.begin[v];
    }
    // Where the range of c that holds v begins, or -1 if there is none.
    const auto piece = [&](int v, int c) {
        const auto range = cut_off[c].upper_bound(tree.begin[v]);
        return range != cut_off[c].end() && range->second <= tree.begin[v] ? range->second : -1;
    };
    while (q--) {
        int a, b, c;
        cin >> a >> b >> c;
        --a, --b, --c;
        cout << (c != a && c != b && piece(a, c) == piece(b, c) ? "YES\n" : "NO\n");
    }
}
