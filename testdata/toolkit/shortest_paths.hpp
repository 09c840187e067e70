// Directed graphs on which near misses of Dijkstra's algorithm are slow, in any order of the edges.
// They have no loops, repeats or cycles, and vertex 0, the source, reaches every vertex.
#pragma once

#include <algorithm>

#include "graph_shapes.hpp"
#include "graphs.hpp"

namespace toolkit {

// Exactly `edge_count` >= 1 edges with weights in [1, heaviest], on at most edge_count + 1
// vertices. Each stage of a chain offers a better way to a hub, which has half of all the edges.
// Given heaviest >= 4 edge_count, all of these take quadratic time:
// - SPFA with a queue or a stack, and Pape's rule;
// - small label first, and a heap whose keys go stale, since the next stage enters the queue by a
//   heavy edge and gets its true label only while it waits;
// - large label last, since one far vertex stays in the queue and lifts the mean;
// - a heap whose outdated entries are not skipped, even if it stops at vertex n - 1.
inline Network rescanned_hub(long long edge_count, long long heaviest) {
    const long long stages = edge_count / 8;
    if (stages == 0) {
        Network path{edge_count + 1, {}};
        for (long long to = 1; to < path.n; ++to) path.edges.push_back({to - 1, to, heaviest});
        return path;
    }
    const long long far = 2 * stages + 1;
    const long long hub = far + 1;
    Network network{hub + 1, {{0, far, heaviest}}};
    for (long long stage = 0; stage < stages; ++stage) {
        const long long first = 2 * stage;
        network.edges.push_back({first, first + 2, heaviest});
        network.edges.push_back({first, first + 1, 1});
        network.edges.push_back({first + 1, hub, std::min(3 * (stages - stage), heaviest)});
        network.edges.push_back({first + 1, first + 2, 1});
    }
    while (std::ssize(network.edges) < edge_count) {
        network.edges.push_back({hub, network.n++, std::min(stages, heaviest)});
    }
    return network;
}

// At most `most_vertices` vertices, and weights in [-heaviest, heaviest]. Dijkstra's algorithm that
// reopens a vertex whenever it improves stays right with negative weights, but here each pair of
// vertices doubles its work, up to about `heaviest` steps. One that never reopens is wrong.
inline Network negative_detours(long long most_vertices, long long heaviest) {
    long long stages = 0;
    while (2 * stages + 3 <= most_vertices && (heaviest >> stages) >= 2) ++stages;
    Network network{2 * stages + 1, {}};
    for (long long stage = 0; stage < stages; ++stage) {
        const long long first = 2 * stage;
        const long long saving = 1LL << (stages - 1 - stage);
        network.edges.push_back({first, first + 2, 0});
        network.edges.push_back({first, first + 1, saving});
        network.edges.push_back({first + 1, first + 2, -2 * saving});
    }
    return network;
}

}  // namespace toolkit
