// Generator: SIZE is n, or the few cities that a shape needs.
#include "toolkit.hpp"
#include "acyclic_routes.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

// All routes cost the same, if every flight leads forward.
Network priced_by_length(Network graph) {
    for (Edge& edge : graph.edges) edge.weight = edge.to - edge.from;
    return graph;
}

Network diamonds(Random& random, long long size) {
    return priced_by_length(diamond_graph(random, size));
}

// One route passes city n - 1. From n = 128 on, those that avoid it number a multiple of 2^64,
// 10^9 + 7 and 998244353.
Network modulus(Random&, long long size) {
    const long long n = std::max(4LL, size);
    const long long doublings = std::min(64LL, n - 4);
    Network graph = graph_with_paths(n - doublings, 1'000'000'007LL * 998'244'353);
    for (Edge& edge : graph.edges) edge = {edge.from + doublings, edge.to + doublings};
    for (long long v = 0; v < doublings; ++v) graph.edges.insert(graph.edges.end(), 2, {v, v + 1});
    graph.edges.push_back({0, n - 2});
    graph.edges.push_back({n - 2, n - 1});
    graph.n = n;
    return priced_by_length(graph);
}

int main(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, weighted_multigraph)},
                     {"tied", with_graph(write, tied_routes_graph)},
                     {"diamonds", with_graph(write, diamonds)},
                     {"modulus", with_graph(write, modulus)},
                     {"heavy-path", with_graph(write, heavy_path_graph)},
                     {"hub", with_graph(write, rescanned_hub_graph)}});
}
