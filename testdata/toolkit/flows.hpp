// Networks against weak maximum flow. The source is 0, the sink n - 1, and a weight is a capacity.
// They have no loops or repeats, and at least 2 vertices however few are asked for.
#pragma once

#include <algorithm>

#include "graph_shapes.hpp"
#include "graphs.hpp"

namespace toolkit {

// Nested diamonds, each doubling the flow up to 2 * largest, with an edge of capacity 1 in the
// middle. A depth-first search that tries edges in this order crosses that edge on every path, back
// and forth, so it moves one unit at a time. Reverse the list for one that tries the last first.
inline Network unit_augmentations(long long most_vertices, long long largest) {
    long long levels = 0;
    while (2 * levels + 4 <= most_vertices && (largest >> levels) >= 1) ++levels;
    const auto entry = [&](long long level) { return level == levels ? 0 : 2 * level + 1; };
    const auto exit = [&](long long level) { return 2 * level + (level == levels ? 1 : 2); };
    Network network{2 * levels + 2, {{entry(0), exit(0), 1}}};
    for (long long inner = 0; inner < levels; ++inner) {
        const long long capacity = 1LL << inner;
        network.edges.push_back({entry(inner + 1), entry(inner), capacity});
        network.edges.push_back({entry(inner), exit(inner + 1), capacity});
        network.edges.push_back({entry(inner + 1), exit(inner), capacity});
        network.edges.push_back({exit(inner), exit(inner + 1), capacity});
    }
    return network;
}

// A wide path with a narrow way out at each vertex. Every length from 1 to n - 1 has its own
// augmenting path, so Dinic's algorithm takes n - 1 phases, the most possible, if largest >= n.
inline Network many_phases(long long n, long long largest) {
    Network network{std::max(2LL, n), {}};
    const long long sink = network.n - 1;
    for (long long vertex = 0; vertex < sink; ++vertex) {
        if (vertex > 0) network.edges.push_back({vertex - 1, vertex, largest});
        network.edges.push_back({vertex, sink, std::max(1LL, largest / network.n)});
    }
    return network;
}

// For every 6 vertices beside source and sink, two routes that a shorter one blocks. Shortest
// augmenting paths without reverse edges find half of the flow. With no room for that, one edge.
inline Network blocking_shortcuts(long long most_vertices, long long capacity) {
    const long long copies = std::max(0LL, most_vertices - 2) / 6;
    if (copies == 0) return {2, {{0, 1, capacity}}};
    Network network{6 * copies + 2, {}};
    const long long sink = network.n - 1;
    for (long long first = 1; first < sink; first += 6) {
        for (const Integers& route :
             {Integers{0, first, first + 1, sink}, Integers{first, first + 2, first + 3, sink},
              Integers{0, first + 4, first + 5, first + 1}}) {
            for (int step = 0; step < 3; ++step) {
                network.edges.push_back({route[step], route[step + 1], capacity});
            }
        }
    }
    return network;
}

}  // namespace toolkit
