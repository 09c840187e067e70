// Generator: SIZE is n, or the few courses that the shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// All but the last two courses can be taken.
Network one_cycle(Random& random, long long size) {
    Network graph = simple_graph(random, size - 2);
    const long long first = add_part(graph, {2, cycle_edges(2)});
    graph.edges.push_back({first - 1, first});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"acyclic", with_graph(write, simple_graph)},
                     {"random", with_graph(write, multigraph)},
                     {"deep", with_graph(write, deep_acyclic_graph)},
                     {"path", with_graph(write, path_graph)},
                     {"one-cycle", with_graph(write, one_cycle)}});
}
