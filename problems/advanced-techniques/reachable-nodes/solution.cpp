// Reachable Nodes: unite bitsets in reverse topological order, for one block of targets at a time.
// O(n (n + m) / 64).
#include <bits/stdc++.h>

// BEGIN TEMPLATE topological_order.hpp
// Orders a directed graph on [0, n) so that every edge leads forward, or finds a cycle that
// prevents it. graph[v] lists where the edges from v lead, in a vector or an Adjacency; loops and
// repeats are allowed. O(n + m), no recursion.

#include <cassert>
#include <optional>
#include <vector>

namespace rt {

// The vertices that no cycle leads to, in topological order.
template <class Graph = std::vector<std::vector<int>>>
std::vector<int> peel_sources(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    std::vector<int> edges_in(n);
    for (int vertex = 0; vertex < n; ++vertex) {
        for (const int to : graph[vertex]) {
            assert(0 <= to && to < n);
            ++edges_in[to];
        }
    }
    std::vector<int> order;
    for (int vertex = 0; vertex < n; ++vertex) {
        if (edges_in[vertex] == 0) order.push_back(vertex);
    }
    for (std::size_t head = 0; head < order.size(); ++head) {
        for (const int to : graph[order[head]]) {
            if (--edges_in[to] == 0) order.push_back(to);
        }
    }
    return order;
}

// Nothing if the graph has a cycle.
template <class Graph = std::vector<std::vector<int>>>
std::optional<std::vector<int>> topological_order(const Graph& graph) {
    std::vector<int> order = peel_sources(graph);
    if (order.size() < graph.size()) return std::nullopt;
    return order;
}

// The vertices of some cycle in order, none twice; empty if there is no cycle.
template <class Graph = std::vector<std::vector<int>>>
std::vector<int> directed_cycle(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    std::vector<bool> peeled(n);
    for (const int vertex : peel_sources(graph)) peeled[vertex] = true;
    // Each vertex that is left has an edge from another, so walking backward ends in a cycle.
    std::vector<int> before(n);
    int start = -1;
    for (int vertex = 0; vertex < n; ++vertex) {
        if (peeled[vertex]) continue;
        start = vertex;
        for (const int to : graph[vertex]) before[to] = vertex;
    }
    if (start == -1) return {};
    for (int step = 0; step < n; ++step) start = before[start];
    std::vector<int> backward{start};
    while (before[backward.back()] != start) backward.push_back(before[backward.back()]);
    return {backward.rbegin(), backward.rend()};
}

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kBlock = 1024;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        graph[a - 1].push_back(b - 1);
    }
    const vector<int> order = *rt::topological_order(graph);
    vector<int> place(n), reached(n);
    for (int i = 0; i < n; ++i) place[order[i]] = i;
    vector<vector<int>> successors(n);  // from here on, a node is named by its place
    for (int i = 0; i < n; ++i) {
        for (const int next : graph[order[i]]) successors[i].push_back(place[next]);
    }
    vector<bitset<kBlock>> reach(n);
    for (int first = 0; first < n; first += kBlock) {
        for (int v = min(n, first + kBlock) - 1; v >= 0; --v) {
            bitset<kBlock> targets;
            if (v >= first) targets.set(v - first);
            for (const int next : successors[v]) targets |= reach[next];
            reach[v] = targets;
            reached[v] += targets.count();
        }
    }
    for (const int v : place) cout << reached[v] << ' ';
    cout << '\n';
}
