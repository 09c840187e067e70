// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "acyclic_routes.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A path, and a flight from city 1 straight to every city on it.
Network shortcuts(Random& random, long long size) {
    Network graph = path_graph(random, size);
    for (const Edge& edge : star_tree(graph.n)) graph.edges.push_back(edge);
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"deep", with_graph(write, deep_acyclic_graph)},
                     {"inner-ends", with_graph(write, inner_ends_graph)},
                     {"diamonds", with_graph(write, diamond_graph)},
                     {"dead-end", with_graph(write, dead_end_graph)},
                     {"shortcuts", with_graph(write, shortcuts)}});
}
