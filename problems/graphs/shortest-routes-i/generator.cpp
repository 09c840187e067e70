// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Only city 1 keeps its name, so that city n is not always the farthest.
void write_case(Random& random, Network graph) {
    scramble_keeping_root(random, graph.edges, graph.n);
    print_weighted_graph(graph);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_graph(write_case, weighted_multigraph)},
                     {"ties", with_graph(write_case, tied_routes_graph)},
                     {"heavy-path", with_graph(write_case, heavy_path_graph)},
                     {"hub", with_graph(write_case, rescanned_hub_graph)}});
}
