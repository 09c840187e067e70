// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "acyclic_routes.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// All routes cost the same, and from 31 cities on there are exactly 10^9 + 7 of them.
Network modulus_routes(Random&, long long size) {
    Network graph = graph_with_paths(std::max(2LL, size), 1'000'000'007);
    for (Edge& edge : graph.edges) edge.weight = edge.to - edge.from;
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"ties", with_graph(write, tied_routes_graph)},
                     {"random", with_graph(write, weighted_multigraph)},
                     {"heavy-path", with_graph(write, heavy_path_graph)},
                     {"hub", with_graph(write, rescanned_hub_graph)},
                     {"modulus", with_graph(write, modulus_routes)}});
}
