// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "acyclic_routes.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// From 31 levels on there are exactly 10^9 + 7 ways.
Network modulus_ways(Random&, long long size) {
    return graph_with_paths(std::max(2LL, size), 1'000'000'007);
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"deep", with_graph(write, deep_acyclic_graph)},
                     {"inner-ends", with_graph(write, inner_ends_graph)},
                     {"dead-end", with_graph(write, dead_end_graph)},
                     {"modulus", with_graph(write, modulus_ways)}});
}
