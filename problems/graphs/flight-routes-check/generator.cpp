// Generator: SIZE is n, or the two or three cities that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "strong_graphs.hpp"

using namespace toolkit;

// City 1 is in the component that no flight leaves.
Network no_way_there(Random& random, long long size) {
    Network graph = two_components_graph(random, size);
    for (Edge& edge : graph.edges) std::swap(edge.from, edge.to);
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, multigraph)},
                     {"connected", with_graph(write, one_component_graph)},
                     {"no-way-back", with_graph(write, two_components_graph)},
                     {"no-way-there", with_graph(write, no_way_there)},
                     {"ring", with_graph(write, ring_graph)}});
}
