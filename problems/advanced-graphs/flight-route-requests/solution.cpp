// Flight Route Requests: a weak component of k cities needs k flights if its requests have a
// cycle, and otherwise k - 1. O((n + m) alpha(n)).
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
// BEGIN TEMPLATE union_find.hpp
// Disjoint sets over the elements [0, n), with union by size and path halving.
// O(n) to build, amortised O(alpha(n)) an operation.

#include <cassert>
#include <utility>
#include <vector>

namespace rt {

class UnionFind {
public:
    explicit UnionFind(int count) : set_count_(count) {
        assert(count >= 0);
        link_.assign(count, -1);
    }

    // The element that stands for the set.
    int find(int element) {
        assert(static_cast<std::size_t>(element) < link_.size());
        while (link_[element] >= 0) {
            const int parent = link_[element];
            if (link_[parent] < 0) return parent;
            element = link_[element] = link_[parent];
        }
        return element;
    }

    // False if the two were in one set already.
    bool unite(int one, int other) {
        int larger = find(one);
        int smaller = find(other);
        if (larger == smaller) return false;
        if (-link_[larger] < -link_[smaller]) std::swap(larger, smaller);
        link_[larger] += link_[smaller];
        link_[smaller] = larger;
        --set_count_;
        return true;
    }

    bool connected(int one, int other) { return find(one) == find(other); }
    int size_of(int element) { return -link_[find(element)]; }
    int set_count() const { return set_count_; }

private:
    std::vector<int> link_;  // the parent, or minus the size for a root
    int set_count_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> requests(n);
    rt::UnionFind parts(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        if (a == b) continue;
        requests[a - 1].push_back(b - 1);
        parts.unite(a - 1, b - 1);
    }
    vector<int> peeled(n);
    int flights = n;
    for (const int city : rt::peel_sources(requests)) {
        if (++peeled[parts.find(city)] == parts.size_of(city)) --flights;
    }
    cout << flights << '\n';
}
