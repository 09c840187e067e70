// Connected simple graphs with weights in [1, 10^9], for questions about minimum spanning trees.
// Each maker gives `size` vertices, but at least 2, and up to twice as many edges.
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "graph_inputs.hpp"
#include "graph_makers.hpp"

namespace toolkit {

// A random graph whose weights are drawn from [low, high].
inline Network spanning_graph(Random& random, long long size, long long low, long long high) {
    const long long n = std::max(2LL, size);
    Edges edges = connected_edges(random, tree_edges(random, n, n), 2 * n);
    draw_weights(random, edges, low, high);
    return {n, edges};
}

inline Network spanning_random(Random& random, long long size) {
    return spanning_graph(random, size, 1, size > 100 ? kHeaviestEdge : 2 * size);
}

// Three weights, so that there are many minimum spanning trees.
inline Network spanning_ties(Random& random, long long size) {
    return spanning_graph(random, size, 1, 3);
}

// The given tree, on two vertices or more, is a minimum spanning tree of nearly the greatest
// weight. Other edges tie with its heaviest edges or lose by 1.
inline Network spanning_around(Random& random, Edges tree) {
    const long long n = std::ssize(tree) + 1;
    Edges edges = connected_edges(random, std::move(tree), 2 * n);
    for (long long i = 0; i < std::ssize(edges); ++i) {
        edges[i].weight = kHeaviestEdge - (i < n - 1 ? random.integer(1, n) : random.integer(0, 1));
    }
    return {n, edges};
}

// Against walking along the tree.
inline Network spanning_path(Random& random, long long size) {
    return spanning_around(random, path_tree(std::max(2LL, size)));
}

// Against union-find with neither union by size nor path compression.
inline Network spanning_star(Random& random, long long size) {
    return spanning_around(random, star_tree(std::max(2LL, size)));
}

// Like generate, for "n m" and the edges. Shapes: random, ties, path, star.
inline int generate_spanning_weights(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, spanning_random)},
                     {"ties", with_graph(write, spanning_ties)},
                     {"path", with_graph(write, spanning_path)},
                     {"star", with_graph(write, spanning_star)}});
}

// For a validator: m lines "a b w" that form such a graph.
inline void read_spanning_edges(Reader& in, long long m, long long n) {
    const Edges edges = read_weighted_edges_from_one(in, m, n, 1, kHeaviestEdge);
    in.require(is_simple_undirected(edges), "there is a loop or a repeated edge");
    in.require(is_connected(n, edges), "the graph is not connected");
}

// The validator of "n m" and the edges, for n <= 100 000 and m <= 200 000.
inline int validate_spanning_weights() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}});
        read_spanning_edges(in, m, n);
    });
}

}  // namespace toolkit
