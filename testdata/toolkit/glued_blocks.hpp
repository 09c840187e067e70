// Connected simple graphs with bridges and cut vertices. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>

#include "graph_inputs.hpp"
#include "graph_makers.hpp"

namespace toolkit {

// Single edges and cycles of up to `longest` vertices, each glued to what came before at one of the
// last `reach` vertices. With longest = 2 it is a tree. No edge lies on two cycles.
inline Network glued_blocks(Random& random, long long n, long long longest, long long reach) {
    Network graph{1, {}};
    while (graph.n < n) {
        const long long joint = random.integer(std::max(0LL, graph.n - reach), graph.n - 1);
        const long long fresh = random.integer(1, std::min(longest - 1, n - graph.n));
        long long last = joint;
        for (long long i = 0; i < fresh; ++i) {
            graph.edges.push_back({last, graph.n});
            last = graph.n++;
        }
        if (fresh > 1) graph.edges.push_back({last, joint});
    }
    return graph;
}

// Like generate, for "n m" and the edges of a connected simple graph. SIZE is n, but at least 2.
// Shapes: random, with up to 2n edges; blocks; chain, of blocks; path; ring, with n at least 3.
inline int generate_glued_blocks(int argc, char** argv) {
    const auto any = [](Random& random, long long size) {
        const long long n = std::max(2LL, size);
        const long long count = usual_edge_count(random, n);
        return Network{n, connected_edges(random, tree_edges(random, n, n), count)};
    };
    const auto blocks = [](Random& random, long long size) {
        return glued_blocks(random, std::max(2LL, size), 4, size);
    };
    const auto chain = [](Random& random, long long size) {
        return glued_blocks(random, std::max(2LL, size), 5, 2);
    };
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any)},
                     {"blocks", with_graph(write, blocks)},
                     {"chain", with_graph(write, chain)},
                     {"path", with_graph(write, path_graph)},
                     {"ring", with_graph(write, ring_graph)}});
}

// The validator of that input, for 2 <= n <= 100 000 and m <= 200 000.
inline int validate_connected_simple_graph() {
    return validate([](Reader& in) {
        const Network graph = read_simple_undirected_graph(in, {.fewest_vertices = 2});
        in.require(is_connected(graph.n, graph.edges), "the graph is not connected");
    });
}

}  // namespace toolkit
