// For checkers of problems that ask for a direction for every edge of an undirected graph.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "graph_shapes.hpp"
#include "graphs_from_one.hpp"

namespace toolkit {

// One line "a b" for each edge, numbered from 1, in any order. A repeated edge must come as often
// as the graph has it. Returns the edges with the directions that they were given.
inline Edges read_orientation(Reader& from, const Network& graph) {
    using Ends = std::pair<long long, long long>;
    const auto sorted_ends = [](const Edges& edges) {
        std::vector<Ends> ends;
        for (const Edge& edge : edges) ends.emplace_back(std::minmax(edge.from, edge.to));
        std::sort(ends.begin(), ends.end());
        return ends;
    };
    Edges directed = read_edges_from_one(from, std::ssize(graph.edges), graph.n);
    const std::vector<Ends> wanted = sorted_ends(graph.edges);
    const std::vector<Ends> found = sorted_ends(directed);
    const auto [missing, extra] = std::mismatch(wanted.begin(), wanted.end(), found.begin());
    if (missing != wanted.end()) {
        const auto [a, b] = std::min(*missing, *extra);
        from.fail("the edge between " + std::to_string(a + 1) + " and " + std::to_string(b + 1) +
                  (*missing < *extra ? " is missing" : " is printed more often than it occurs"));
    }
    return directed;
}

}  // namespace toolkit
