// Trees on [0, n), n >= 1, in the form of tree_edges: edge v - 1 leads to v from a smaller parent.
// tree_edges itself gives the random ones, and relabelling.hpp hides the numbering.
#pragma once

#include <algorithm>
#include <utility>

#include "graphs.hpp"

namespace toolkit {

template <class Rule>
Edges tree_by_rule(long long n, Rule parent_of) {
    Edges edges;
    for (long long vertex = 1; vertex < n; ++vertex) edges.push_back({parent_of(vertex), vertex});
    return edges;
}

// Against climbing step by step, and against recursion.
inline Edges path_tree(long long n) {
    return tree_by_rule(n, [](long long vertex) { return vertex - 1; });
}

// Against work for each pair of a vertex's neighbours.
inline Edges star_tree(long long n) {
    return tree_by_rule(n, [](long long) { return 0LL; });
}

// A path with a leaf at each vertex, numbered before or after the path's next vertex at random.
// Against taking the first or the last child for the heavy one, or merging without regard to size.
inline Edges caterpillar_tree(Random& random, long long n) {
    long long spine = 0;
    return tree_by_rule(n, [&](long long vertex) {
        const long long parent = spine;
        if (vertex % 2 == 0) spine = vertex - random.integer(0, 1);
        return parent;
    });
}

// A path of half the vertices with the rest as leaves at its far end. Against work for each child
// that grows with the depth.
inline Edges broom_tree(long long n) {
    return tree_by_rule(n, [n](long long vertex) { return std::min(vertex - 1, n / 2); });
}

// The most light edges above a leaf, and the most moves when merging small into large.
inline Edges binary_tree(long long n) {
    return tree_by_rule(n, [](long long vertex) { return (vertex - 1) / 2; });
}

// Paths of equal length from the root. With few legs, most pairs are far from their ancestor.
inline Edges spider_tree(long long n, long long legs) {
    return tree_by_rule(n, [legs](long long vertex) { return std::max(0LL, vertex - legs); });
}

// A path whose vertices carry ever shorter paths, each just deeper than all that follows.
// Against taking the deepest child for the heavy one: about sqrt(n) light edges lie on the path.
inline Edges staircase_tree(long long n) {
    long long length = 1;
    while ((length + 3) * (length + 3) <= 4 * n) length += 2;
    const long long used = (length + 1) * (length + 1) / 4;  // the rest are leaves of the root
    long long top = 0;
    return tree_by_rule(n, [&](long long vertex) {
        if (vertex >= used) return 0LL;
        if (vertex < top + length) return vertex - 1;
        length -= 2;
        return std::exchange(top, vertex);
    });
}

// One of the shapes above or a random tree, for small inputs in which any shape should turn up.
inline Edges any_tree(Random& random, long long n) {
    switch (random.integer(0, 9)) {
        case 0:
            return path_tree(n);
        case 1:
            return star_tree(n);
        case 2:
            return caterpillar_tree(random, n);
        case 3:
            return broom_tree(n);
        case 4:
            return binary_tree(n);
        case 5:
            return spider_tree(n, random.integer(2, 4));
        case 6:
            return staircase_tree(n);
        default:
            return tree_edges(random, n, random.any_magnitude(1, n));
    }
}

}  // namespace toolkit
