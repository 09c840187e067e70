// Graphs with many routes from 0 to n - 1, for with_graph of graph_inputs.hpp. In a plain random
// graph the few edges at either end are the smallest cut. Each of these has max(2, size) vertices
// and from 1 to twice as many edges, without loops or repeats. The capacities are left to the
// caller.
#pragma once

#include <algorithm>
#include <set>
#include <utility>

#include "trails.hpp"

namespace toolkit {

inline Edges without_loops_and_repeats(const Edges& edges, Travel travel) {
    std::set<std::pair<long long, long long>> seen;
    Edges kept;
    for (const Edge& edge : edges) {
        if (edge.from != edge.to && seen.insert(edge_key(edge.from, edge.to, travel)).second) {
            kept.push_back(edge);
        }
    }
    return kept;
}

// Random, but about a sixth of the edges leave the source and as many enter the sink.
template <Travel travel>
Network wide_ends_graph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = random_edges(random, n, 2 * n - 1);
    for (Edge& edge : edges) {
        if (random.one_in(6)) edge.from = 0;
        if (random.one_in(6)) edge.to = n - 1;
    }
    edges.push_back({0, random.integer(1, n - 1)});
    return {n, without_loops_and_repeats(edges, travel)};
}

// A dense part around the source and one around the sink, with at most n / 40 + 1 edges from the
// first to the second and as many back. In a large graph most vertices are left without edges.
template <Travel travel>
Network bottleneck_graph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    const long long part = std::min(n / 2, n / 8 + 4), bridges = n / 40 + 1;
    Edges edges;
    for (const Edge& edge : random_edges(random, part, 2 * bridges)) {
        const Edge bridge{edge.from, n - 1 - edge.to};
        edges.push_back(std::ssize(edges) < bridges ? bridge : Edge{bridge.to, bridge.from});
    }
    for (Edge edge : random_edges(random, part, 2 * (n - bridges))) {
        if (random.one_in(6)) edge.from = 0;
        edges.push_back(random.one_in(2) ? edge : Edge{n - 1 - edge.to, n - 1 - edge.from});
    }
    return {n, without_loops_and_repeats(edges, travel)};
}

// The most routes that share no edge, n - 1: a direct one, and one through each inner vertex.
inline Network most_routes_graph(Random&, long long size) {
    Network graph{std::max(2LL, size), {}};
    for (long long vertex = 1; vertex < graph.n; ++vertex) {
        graph.edges.push_back({0, vertex});
        if (vertex < graph.n - 1) graph.edges.push_back({vertex, graph.n - 1});
    }
    return graph;
}

}  // namespace toolkit
