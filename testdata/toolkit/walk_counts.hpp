// For statements that promise some number of routes.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "graph_checks.hpp"
#include "graph_shapes.hpp"

namespace toolkit {

// The number of directed walks from vertex 0 to vertex n - 1, or `cap` if there are more.
inline long long count_walks(const Network& graph, long long cap) {
    Edges backward = graph.edges;
    for (Edge& edge : backward) std::swap(edge.from, edge.to);
    const std::vector<bool> reached = reachable_from(0, graph.n, graph.edges);
    const std::vector<bool> reaching = reachable_from(graph.n - 1, graph.n, backward);
    Edges useful = graph.edges;
    std::erase_if(useful,
                  [&](const Edge& edge) { return !reached[edge.from] || !reaching[edge.to]; });
    if (!is_acyclic(graph.n, useful)) return cap;

    const std::vector<Integers> heads = successors(graph.n, useful);
    Integers entering(graph.n), walks(graph.n), order = {0};
    for (const Edge& edge : useful) ++entering[edge.to];
    walks[0] = 1;
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (const long long head : heads[order[done]]) {
            walks[head] = std::min(cap, walks[head] + walks[order[done]]);
            if (--entering[head] == 0) order.push_back(head);
        }
    }
    return walks.back();
}

}  // namespace toolkit
