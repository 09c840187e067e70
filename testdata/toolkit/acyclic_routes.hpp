// Acyclic graphs against counting or comparing the paths from vertex 0 to vertex n - 1.
#pragma once

#include <algorithm>
#include <numeric>
#include <utility>

#include "graph_makers.hpp"
#include "relabelling.hpp"

namespace toolkit {

// A path with short cuts, on which the route starts a quarter of the way in and ends as far from
// the end. Against taking vertex 0 for the only source, or vertex n - 1 for the only sink.
inline Network inner_ends_graph(Random& random, long long size) {
    Network graph = path_graph(random, size);
    for (const Edge& edge : acyclic_edges(random, graph.n, graph.n, 3)) graph.edges.push_back(edge);
    Integers name(graph.n);
    std::iota(name.begin(), name.end(), 0);
    std::swap(name.front(), name[graph.n / 4]);
    std::swap(name.back(), name[graph.n - 1 - graph.n / 4]);
    rename_vertices(graph.edges, name);
    return graph;
}

// Exponentially many paths from vertex 0, and none to n - 1. Against a memo in which 0 means both
// "none" and "unknown".
inline Network dead_end_graph(Random&, long long size) {
    const long long n = std::max(3LL, size);
    return {n, diamond_chain(n - 1)};
}

// Exactly paths mod 2^(n - 1) paths, by doubled edges that lead forward; n >= 2. With the modulus
// as `paths`, against reducing a sum only when it exceeds the modulus.
inline Network graph_with_paths(long long n, long long paths) {
    Edges edges;
    for (long long vertex = 0; vertex < n - 1 && paths > 0; ++vertex, paths /= 2) {
        if (vertex > 0) edges.insert(edges.end(), 2, {vertex - 1, vertex});
        if (paths % 2 == 1) edges.push_back({vertex, n - 1});
    }
    return {n, edges};
}

}  // namespace toolkit
