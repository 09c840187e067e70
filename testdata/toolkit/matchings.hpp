// Bipartite graphs against weak maximum matching, with at most `side` >= 1 vertices a side and at
// most 2 side - 1 edges, none twice. An edge leads from left to right. The traps spring when each
// left vertex in turn takes its first free edge, so rename only the right side and keep the order.
#pragma once

#include <algorithm>

#include "graphs.hpp"

namespace toolkit {

// Separate paths of growing length, then one with the other half of the vertices. Each has one
// perfect matching, and all of the first choices must be undone. Phases that take only shortest
// augmenting paths number about sqrt(side).
inline Edges growing_zigzags(long long side) {
    Edges edges;
    for (long long first = 0, length = 1; first < side; first += length++) {
        if (2 * (first + length) > side) length = side - first;
        for (long long left = first; left < first + length; ++left) {
            if (left + 1 < first + length) edges.push_back({left, left + 1});
            edges.push_back({left, left});
        }
    }
    return edges;
}

// Paths of growing length lead from free vertices to a corridor with an exit for each. The shortest
// one left is first to every exit, so even phases that take paths of any length find only one:
// about sqrt(side) phases, each over most of the graph.
inline Edges queued_paths(Random& random, long long side) {
    long long paths = 0;
    while ((paths + 1) * (paths + 2) <= side) ++paths;
    if (paths == 0) return {{0, 0}};
    const long long matched = paths * paths;  // these take the right vertex of their own index
    const Integers name = random.permutation(matched);
    Edges edges;
    for (long long path = 0, next = paths; path < paths; ++path) {
        edges.push_back({name[path], path});
        edges.push_back({name[path], matched + path});
        if (path + 1 < paths) edges.push_back({name[path], path + 1});
        long long ahead = path;
        for (long long step = 0; step < 2 * path; ++step, ahead = next++) {
            edges.push_back({name[next], next});
            edges.push_back({name[next], ahead});
        }
        edges.push_back({matched + path, ahead});
    }
    return edges;
}

// A chain of alternating cycles with `length` >= 2 vertices a side, each joined to the next by
// `links` <= length edges. No perfect matching uses a link, but they come first, and undoing them
// takes augmenting paths through many cycles. Hopcroft-Karp is slowest with long cycles and
// links = length.
inline Edges chained_cycles(Random& random, long long side, long long length, long long links) {
    const long long used = (2 * side - 1) / (2 * length + links) * length;
    if (used == 0) return {{0, 0}};
    const Integers name = random.permutation(used);
    Edges edges;
    for (long long first = 0; first < used; first += length) {
        if (first + length < used) {
            for (const Edge& link : bipartite_edges(random, length, length, links)) {
                edges.push_back({name[first + link.from], first + length + link.to});
            }
        }
        for (long long i = 0; i < length; ++i) {
            edges.push_back({name[first + i], first + i});
            edges.push_back({name[first + i], first + (i + 1) % length});
        }
    }
    return edges;
}

}  // namespace toolkit
