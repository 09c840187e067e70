// Directed graphs with known strongly connected components, for with_graph of graph_inputs.hpp.
// Each has `size` vertices, or the two that its kind needs, and from 1 to twice as many edges.
#pragma once

#include <algorithm>

#include "graph_shapes.hpp"

namespace toolkit {

// Exactly `parts` <= n components. Each is a ring of consecutive vertices, or a loop. The other
// edges lead at most `reach` vertices forward, so a small reach gives long chains of components.
inline Network linked_rings(Random& random, long long n, long long parts, long long reach) {
    Network graph{0, acyclic_edges(random, n, n, reach)};
    for (const long long length : random.partition(n, parts)) {
        add_part(graph, {length, cycle_edges(length)});
    }
    return graph;
}

inline Network one_component_graph(Random& random, long long size) {
    return linked_rings(random, size, 1, size);
}

// Vertex 0 is in one and vertex n - 1 in the other, and no edge leads back. Every vertex has an
// edge in and an edge out.
inline Network two_components_graph(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return linked_rings(random, n, 2, n);
}

// Small components, joined by paths that fork and meet again.
inline Network many_components_graph(Random& random, long long size) {
    return linked_rings(random, size, size / 2 + 1, 12);
}

}  // namespace toolkit
