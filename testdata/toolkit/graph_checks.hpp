// What statements promise about a graph on [0, n), for validators. See also is_connected.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "graphs.hpp"

namespace toolkit {

// The heads of the edges that leave each vertex, in the order of the list.
inline std::vector<Integers> successors(long long n, const Edges& edges) {
    std::vector<Integers> heads(n);
    for (const Edge& edge : edges) heads[edge.from].push_back(edge.to);
    return heads;
}

inline bool has_loops(const Edges& edges) {
    return std::ranges::any_of(edges, [](const Edge& edge) { return edge.from == edge.to; });
}

// No loops and no repeats; a -> b may stand beside b -> a.
inline bool is_simple_directed(const Edges& edges) {
    return !has_loops(edges) && !EdgeIndex(edges).has_repeats();
}

// No loops, and no pair twice in either order.
inline bool is_simple_undirected(Edges edges) {
    for (Edge& edge : edges) {
        if (edge.from > edge.to) std::swap(edge.from, edge.to);
    }
    return is_simple_directed(edges);
}

inline bool is_tree(long long n, const Edges& edges) {
    return std::ssize(edges) == n - 1 && is_connected(n, edges);
}

// No directed cycle; a loop is one.
inline bool is_acyclic(long long n, const Edges& edges) {
    const std::vector<Integers> heads = successors(n, edges);
    Integers entering(n), order;
    for (const Edge& edge : edges) ++entering[edge.to];
    for (long long vertex = 0; vertex < n; ++vertex) {
        if (entering[vertex] == 0) order.push_back(vertex);
    }
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (const long long head : heads[order[done]]) {
            if (--entering[head] == 0) order.push_back(head);
        }
    }
    return std::ssize(order) == n;
}

// For each vertex, whether a directed path leads to it from the source.
inline std::vector<bool> reachable_from(long long source, long long n, const Edges& edges) {
    const std::vector<Integers> heads = successors(n, edges);
    std::vector<bool> reached(n);
    reached[source] = true;
    Integers queue = {source};
    for (std::size_t done = 0; done < queue.size(); ++done) {
        for (const long long head : heads[queue[done]]) {
            if (!reached[head]) queue.push_back(head);
            reached[head] = true;
        }
    }
    return reached;
}

}  // namespace toolkit
