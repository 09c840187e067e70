// Whole graphs for with_graph of graph_inputs.hpp. Each has `size` vertices, or the two or three
// that its kind needs, and from 1 to twice as many edges.
#pragma once

#include <algorithm>

#include "graph_shapes.hpp"
#include "shortest_paths.hpp"
#include "trees.hpp"

namespace toolkit {

// Every density for a small graph, and the limit for a large one.
inline long long usual_edge_count(Random& random, long long n) {
    return n > 1000 ? 2 * n : random.integer(1, 2 * n);
}

// No loops or repeats. Every edge leads to a higher vertex, so as a directed graph it is acyclic.
// The same holds for the next three.
inline Network simple_graph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, simple_undirected_edges(random, n, usual_edge_count(random, n))};
}

inline Network path_graph(Random&, long long size) {
    const long long n = std::max(2LL, size);
    return {n, path_tree(n)};
}

inline Network diamond_graph(Random&, long long size) {
    const long long n = std::max(2LL, size);
    return {n, diamond_chain(n)};
}

// At least two connected parts, given three vertices.
inline Network graph_in_parts(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    const long long parts = std::min(n - 1, random.integer(2, n / 3 + 2));
    return {n, disconnected_edges(random, n, parts, n)};
}

// One cycle through all the vertices.
inline Network ring_graph(Random&, long long size) {
    const long long n = std::max(3LL, size);
    return {n, cycle_edges(n)};
}

// Loops and repeats occur.
inline Network multigraph(Random& random, long long size) {
    return {size, random_edges(random, size, usual_edge_count(random, size))};
}

// As multigraph, but vertex 0 reaches every vertex.
inline Network rooted_multigraph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, n);
    for (const Edge& edge : random_edges(random, n, usual_edge_count(random, n) / 2 + 1)) {
        edges.push_back(edge);
    }
    return {n, edges};
}

// Edges that lead 1 to 3 vertices forward, some of them parallel. Vertex 0 reaches every vertex, by
// many long paths.
inline Network deep_acyclic_graph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, 3);
    for (const Edge& edge : acyclic_edges(random, n, n + 1, 3)) edges.push_back(edge);
    return {n, edges};
}

// In the next four, weights lie in [1, 10^9] and vertex 0 reaches every vertex.
inline constexpr long long kHeaviestEdge = 1'000'000'000;

inline Network weighted_multigraph(Random& random, long long size) {
    Network graph = rooted_multigraph(random, size);
    draw_weights(random, graph.edges, 1, size > 1000 || random.one_in(4) ? kHeaviestEdge : size);
    return graph;
}

// Many shortest paths with different numbers of edges, and others that are longer by just 1.
inline Network tied_routes_graph(Random& random, long long size) {
    Network graph = deep_acyclic_graph(random, size);
    const long long unit = random.one_in(2) ? 1 : kHeaviestEdge / 4;
    for (Edge& edge : graph.edges) edge.weight = (edge.to - edge.from) * unit + random.one_in(8);
    return graph;
}

// The greatest distances.
inline Network heavy_path_graph(Random& random, long long size) {
    Network graph = path_graph(random, size);
    draw_weights(random, graph.edges, kHeaviestEdge - 2, kHeaviestEdge);
    return graph;
}

// rescanned_hub with all the edges allowed. The hub's surplus edges run parallel to its others.
inline Network rescanned_hub_graph(Random& random, long long size) {
    if (size < 8) return heavy_path_graph(random, size);
    Network graph = rescanned_hub(2 * size, kHeaviestEdge);
    const long long leaves = size - 1 - graph.edges.back().from;
    for (Edge& edge : graph.edges) {
        if (edge.to >= size) edge.to = size - 1 - edge.to % leaves;
    }
    graph.n = size;
    return graph;
}

// Weights of both signs, at most `heaviest` in size, that leave no cycle negative but many at 0:
// each is a difference of its ends' heights, plus 0 or 1.
inline void draw_weights_by_heights(Random& random, Network& graph, long long heaviest) {
    const Integers height = random.integers(graph.n, 1, heaviest);
    for (Edge& edge : graph.edges) {
        edge.weight = height[edge.to] - height[edge.from] + random.one_in(3);
    }
}

}  // namespace toolkit
