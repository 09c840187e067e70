// Shortest paths and negative cycles in a directed graph on [0, n), where weights may be negative.
// Takes a WeightedGraph or a weighted Adjacency. n times any weight must lie strictly between
// kUnbounded and kUnreachable. O(n (n + m)).
#pragma once

#include <cassert>
#include <limits>
#include <utility>
#include <vector>

#include "dijkstra.hpp"

namespace rt {

inline constexpr long long kUnbounded = std::numeric_limits<long long>::min();

struct SignedPaths {
    // kUnreachable where no path leads, and kUnbounded where a negative cycle lies on the way.
    std::vector<long long> distance;
    std::vector<int> parent;  // -1 in both cases and at the source

    // The vertices from the source to the target, none twice; empty if there is no path.
    std::vector<int> path_to(int target) const {
        assert(0 <= target && target < static_cast<int>(parent.size()));
        assert(distance[target] != kUnbounded);
        if (distance[target] == kUnreachable) return {};
        std::vector<int> backward;
        for (int v = target; v != -1; v = parent[v]) backward.push_back(v);
        return {backward.rbegin(), backward.rend()};
    }
};

// Improves the paths for n rounds, each of which adds one edge. Returns the vertices that the last
// round improved: a negative cycle leads to each, and every one in reach holds one of them.
template <class Graph>
std::vector<int> relax_in_rounds(const Graph& graph, SignedPaths& paths) {
    const int n = static_cast<int>(graph.size());
    std::vector<int> improved, improved_in(n, -1);
    for (int vertex = 0; vertex < n; ++vertex) {
        if (paths.distance[vertex] != kUnreachable) improved.push_back(vertex);
    }
    std::vector<std::pair<int, long long>> front;
    for (int round = 0; round < n && !improved.empty(); ++round) {
        front.clear();
        for (const int vertex : improved) front.emplace_back(vertex, paths.distance[vertex]);
        improved.clear();
        for (const auto& [vertex, distance] : front) {
            for (const auto& [to, weight] : graph[vertex]) {
                assert(0 <= to && to < n);
                if (distance + weight >= paths.distance[to]) continue;
                paths.distance[to] = distance + weight;
                paths.parent[to] = vertex;
                if (std::exchange(improved_in[to], round) != round) improved.push_back(to);
            }
        }
    }
    return improved;
}

template <class Graph = WeightedGraph>
SignedPaths bellman_ford(const Graph& graph, int source) {
    const int n = static_cast<int>(graph.size());
    assert(0 <= source && source < n);
    SignedPaths paths{std::vector<long long>(n, kUnreachable), std::vector<int>(n, -1)};
    paths.distance[source] = 0;
    for (std::vector<int> spoiled = relax_in_rounds(graph, paths); !spoiled.empty();) {
        const int vertex = spoiled.back();
        spoiled.pop_back();
        if (std::exchange(paths.distance[vertex], kUnbounded) == kUnbounded) continue;
        paths.parent[vertex] = -1;
        for (const auto& [to, weight] : graph[vertex]) spoiled.push_back(to);
    }
    return paths;
}

// The vertices of a negative cycle anywhere in the graph, in order and none twice; empty if there
// is none.
template <class Graph = WeightedGraph>
std::vector<int> negative_cycle(const Graph& graph) {
    const int n = static_cast<int>(graph.size());
    SignedPaths paths{std::vector<long long>(n), std::vector<int>(n, -1)};
    const std::vector<int> spoiled = relax_in_rounds(graph, paths);
    if (spoiled.empty()) return {};
    int start = spoiled[0];
    for (int step = 0; step < n; ++step) start = paths.parent[start];
    std::vector<int> backward{start};
    for (int v = paths.parent[start]; v != start; v = paths.parent[v]) backward.push_back(v);
    return {backward.rbegin(), backward.rend()};
}

}  // namespace rt
