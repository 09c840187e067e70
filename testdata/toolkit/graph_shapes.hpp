// Graphs on [0, n), n >= 1, of the kinds that statements promise and that solutions forget.
// Where a count is asked for and the kind allows fewer edges, all of them are given.
#pragma once

#include <algorithm>

#include "graphs.hpp"

namespace toolkit {

// A graph with a route to find, from vertex 0 to vertex n - 1.
struct Network {
    long long n;
    Edges edges;
};

// No loops or repeats, and from < to. As directed edges they are therefore acyclic.
inline Edges simple_undirected_edges(Random& random, long long n, long long count) {
    const long long pairs = n * (n - 1) / 2;
    Edges edges;
    for (const long long code : random.distinct(std::min(count, pairs), 0, pairs - 1)) {
        const long long one = code % n;  // the other end is at most half way round a circle
        const long long other = (one + 1 + code / n) % n;
        edges.push_back({std::min(one, other), std::max(one, other)});
    }
    return edges;
}

// As simple_undirected_edges, but starting with all the edges of a tree of trees.hpp or tree_edges.
// It is connected; as a directed graph it is acyclic, and vertex 0 reaches every vertex.
inline Edges connected_edges(Random& random, Edges tree, long long count) {
    const long long n = std::ssize(tree) + 1;
    for (const Edge& edge : simple_undirected_edges(random, n, count)) {
        if (std::ssize(tree) < count && tree[edge.to - 1].from != edge.from) tree.push_back(edge);
    }
    return tree;
}

// Different edges that lead at most `reach` vertices forward. A small reach gives long paths.
// Takes O(count + reach^2), unless the reach is n - 1 or more.
inline Edges acyclic_edges(Random& random, long long n, long long count, long long reach) {
    if (reach >= n - 1) return simple_undirected_edges(random, n, count);
    Edges edges;
    const long long past_the_end = reach * (reach + 1) / 2;
    for (const Edge& step : bipartite_edges(random, n, reach, count + past_the_end)) {
        const long long to = step.from + 1 + step.to;
        if (to < n && std::ssize(edges) < count) edges.push_back({step.from, to});
    }
    return edges;
}

// One directed cycle through all the vertices; a loop if n is 1.
inline Edges cycle_edges(long long n) {
    Edges edges;
    for (long long vertex = 0; vertex < n; ++vertex) edges.push_back({vertex, (vertex + 1) % n});
    return edges;
}

// Adds a part on new vertices, joined to nothing. Returns the new name of its vertex 0.
inline long long add_part(Network& whole, const Network& part) {
    const long long first = whole.n;
    for (const Edge& edge : part.edges) {
        whole.edges.push_back({first + edge.from, first + edge.to, edge.weight});
    }
    whole.n += part.n;
    return first;
}

// A simple graph of exactly min(parts, n) connected parts, with n - parts edges or up to `extra`
// more. Against searching from one vertex only, and against clearing all marks for each part.
inline Edges disconnected_edges(Random& random, long long n, long long parts, long long extra) {
    Network whole{0, {}};
    for (const long long size : random.partition(n, std::min(parts, n))) {
        const long long count = size - 1 + extra * size / n;
        add_part(whole, {size, connected_edges(random, tree_edges(random, size, size), count)});
    }
    return whole.edges;
}

// Repeats edges of the list, if it has any. Draw the weights afterwards, so that the copies differ.
inline void add_parallel_edges(Random& random, Edges& edges, long long count) {
    for (; count > 0 && !edges.empty(); --count) edges.push_back(random.pick(edges));
}

inline void add_loops(Random& random, Edges& edges, long long n, long long count) {
    for (const long long vertex : random.integers(count, 0, n - 1)) {
        edges.push_back({vertex, vertex});
    }
}

// A path from 0 to n - 1 and three directed cycles that no route can use: one that 0 reaches, one
// that reaches n - 1, and one apart. Only the cycles' own edges have the weight; the rest have 0.
// With fewer than 5 vertices there is only the path, and with fewer than 8 the cycles are loops.
inline Edges cycles_off_the_route(long long n, long long weight) {
    const long long length = std::min(n / 4, std::max(0LL, n - 2) / 3);
    Network whole{1, {}};
    if (length > 0) {
        Network cycle{length, cycle_edges(length)};
        for (Edge& edge : cycle.edges) edge.weight = weight;
        const long long reached = add_part(whole, cycle);
        const long long reaching = add_part(whole, cycle);
        add_part(whole, cycle);
        whole.edges.push_back({0, reached});
        whole.edges.push_back({reaching, n - 1});
    }
    for (long long last = 0, vertex = whole.n; vertex < n; last = vertex++) {
        whole.edges.push_back({last, vertex});
    }
    return whole.edges;
}

// Acyclic, with 2^((n - 1) / 3) paths of equal length from 0 to n - 1. Against searches that
// visit a vertex once for each path to it, and against counting paths without the modulus.
inline Edges diamond_chain(long long n) {
    Edges edges;
    long long top = 0;
    for (; top + 3 < n; top += 3) {
        for (const long long side : {top + 1, top + 2}) {
            edges.push_back({top, side});
            edges.push_back({side, top + 3});
        }
    }
    for (; top + 1 < n; ++top) edges.push_back({top, top + 1});
    return edges;
}

}  // namespace toolkit
