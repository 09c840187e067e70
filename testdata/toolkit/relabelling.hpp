// Hiding how a graph was built, where `scramble` would move a vertex that the statement fixes.
#pragma once

#include <utility>

#include "graphs.hpp"

namespace toolkit {

// Renames the vertices and keeps the order of the edges.
inline void rename_vertices(Edges& edges, const Integers& name) {
    for (Edge& edge : edges) edge = {name[edge.from], name[edge.to], edge.weight};
}

// As `scramble`, but vertex 0 keeps its name.
inline Integers scramble_keeping_root(Random& random, Edges& edges, long long n) {
    Integers name = random.permutation(n - 1, 1);
    name.insert(name.begin(), 0);
    rename_vertices(edges, name);
    random.shuffle(edges);
    return name;
}

// As `scramble`, but vertices 0 and n - 1 keep their names.
inline Integers scramble_keeping_ends(Random& random, Edges& edges, long long n) {
    Integers name = {0};
    if (n > 1) {
        for (const long long inner : random.permutation(n - 2, 1)) name.push_back(inner);
        name.push_back(n - 1);
    }
    rename_vertices(edges, name);
    random.shuffle(edges);
    return name;
}

// Turns about half of the edges round, so that an undirected edge does not give away its parent.
inline void flip_at_random(Random& random, Edges& edges) {
    for (Edge& edge : edges) {
        if (random.one_in(2)) std::swap(edge.from, edge.to);
    }
}

}  // namespace toolkit
