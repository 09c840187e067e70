// Generator: SIZE is n, or the two or three planets that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "strong_graphs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, multigraph)},
                     {"many", with_graph(write, many_components_graph)},
                     {"two", with_graph(write, two_components_graph)},
                     {"ring", with_graph(write, ring_graph)},
                     {"path", with_graph(write, path_graph)}});
}
