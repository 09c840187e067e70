// Generator: SIZE, or 2 if that is more, bounds n. There are up to twice as many streets.
#include "toolkit.hpp"
#include "flow_graphs.hpp"
#include "flows.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

Network shortcuts(Random&, long long size) { return blocking_shortcuts(size, 1); }

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, wide_ends_graph<Travel::both_ways>)},
                     {"bottleneck", with_graph(write, bottleneck_graph<Travel::both_ways>)},
                     {"most-routes", with_graph(write, most_routes_graph)},
                     {"shortcuts", with_graph(write, shortcuts)},
                     {"path", with_graph(write, path_graph)}});
}
