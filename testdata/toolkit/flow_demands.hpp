// For problems that send a given amount from vertex 0 to vertex n - 1 at the least cost. A weight
// is a capacity, and the costs are left to the caller.
#pragma once

#include <algorithm>
#include <vector>

#include "graph_shapes.hpp"

namespace toolkit {

// The maximum flow, or `limit` if that is less. O(limit * (n + m)).
inline long long deliverable_units(const Network& graph, long long limit) {
    Edges arcs;  // arc i ^ 1 is the reverse of arc i
    std::vector<Integers> leaving(graph.n);
    for (const Edge& edge : graph.edges) {
        for (const Edge& arc : {edge, Edge{edge.to, edge.from, 0}}) {
            leaving[arc.from].push_back(std::ssize(arcs));
            arcs.push_back(arc);
        }
    }
    for (long long units = 0; units < limit; ++units) {
        Integers entered_by(graph.n, -1), queue = {0};
        for (std::size_t done = 0; done < queue.size(); ++done) {
            for (const long long i : leaving[queue[done]]) {
                if (arcs[i].weight == 0 || arcs[i].to == 0 || entered_by[arcs[i].to] >= 0) continue;
                entered_by[arcs[i].to] = i;
                queue.push_back(arcs[i].to);
            }
        }
        if (entered_by.back() < 0) return units;
        for (long long at = graph.n - 1; at != 0; at = arcs[entered_by[at]].from) {
            --arcs[entered_by[at]].weight;
            ++arcs[entered_by[at] ^ 1].weight;
        }
    }
    return limit;
}

// All that fits, which forces the most rerouting; a little less, which leaves a choice; or one unit
// too much.
enum class Demand { full, most, excessive };

// Always in [1, limit], even where nothing fits or everything does.
inline long long choose_demand(const Network& graph, Demand demand, long long limit) {
    long long units = deliverable_units(graph, limit);
    if (demand == Demand::most) units -= (units + 3) / 4;
    if (demand == Demand::excessive) ++units;
    return std::clamp(units, 1LL, limit);
}

// Up to 20 lanes from source to sink, of capacity 1, with random edges between them that lead up to
// three steps forward. Shortest routes change lanes and block each other. It has max(2, size)
// vertices and at most twice as many edges, without loops or repeats.
inline Network crossing_lanes_graph(Random& random, long long size) {
    if (size <= 2) return {2, {{0, 1, 1}}};
    const long long inner = size - 2, lanes = std::min({inner, inner / 8 + 2, 20LL});
    Network graph{size, {}};
    for (long long first = 1; first <= lanes; ++first) graph.edges.push_back({0, first, 1});
    for (long long vertex = 1; vertex <= inner; ++vertex) {
        graph.edges.push_back({vertex, std::min(vertex + lanes, size - 1), 1});
        const long long other = vertex + random.integer(1, 3 * lanes);
        if (other <= inner && other != vertex + lanes && std::ssize(graph.edges) < size + vertex) {
            graph.edges.push_back({vertex, other, 1});
        }
    }
    return graph;
}

}  // namespace toolkit
