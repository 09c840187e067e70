// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    const GraphWriter end_to_end = graph_writer(Travel::both_ways, RouteEnds::kept);
    const GraphWriter anywhere = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(anywhere, simple_graph)},
                     {"parts", with_graph(end_to_end, graph_in_parts)},
                     {"path", with_graph(end_to_end, path_graph)},
                     {"diamonds", with_graph(end_to_end, diamond_graph)},
                     {"ring", with_graph(anywhere, ring_graph)}});
}
