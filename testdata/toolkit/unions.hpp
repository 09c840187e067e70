// Orders in which to join [0, n) into one set, each of n - 1 edges, against weak union-find.
// Rename the vertices with rename_vertices, since `scramble` would lose the order.
#pragma once

#include "graphs.hpp"
#include "relabelling.hpp"
#include "trees.hpp"

namespace toolkit {

// Joins vertex 0 to each other vertex, on either side at random. With neither union by size nor
// path compression it sinks to a depth of about n / 2, whichever root is hung under the other.
// Relabelling a whole set regardless of its size is quadratic too.
inline Edges deepening_unions(Random& random, long long n) {
    Edges edges = star_tree(n);
    flip_at_random(random, edges);
    return edges;
}

// Joins each vertex to the one before it. Hanging the first root under the second builds a chain
// of depth n - 1 that no search has shortened, so that a recursive find from 0 goes n calls deep.
// With the ends swapped it does the same to the opposite rule.
inline Edges uncompressed_chain_unions(long long n) { return path_tree(n); }

// Joins sets of equal size, round by round: union by size reaches its greatest depth, log2 n.
inline Edges tournament_unions(long long n) {
    Edges edges;
    for (long long half = 1; half < n; half *= 2) {
        for (long long first = 0; first + half < n; first += 2 * half) {
            edges.push_back({first, first + half});
        }
    }
    return edges;
}

}  // namespace toolkit
