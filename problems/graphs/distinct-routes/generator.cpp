// Generator: SIZE, or 2 if that is more, bounds n. There are up to twice as many teleporters.
#include "toolkit.hpp"
#include "flow_graphs.hpp"
#include "flows.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

Network shortcuts(Random&, long long size) { return blocking_shortcuts(size, 1); }

// Every teleporter has an opposite one.
Network two_way(Random& random, long long size) {
    Network game = wide_ends_graph<Travel::both_ways>(random, size / 2);
    for (const Edge& edge : Edges(game.edges)) game.edges.push_back({edge.to, edge.from});
    return game;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, wide_ends_graph<Travel::one_way>)},
                     {"bottleneck", with_graph(write, bottleneck_graph<Travel::one_way>)},
                     {"most-routes", with_graph(write, most_routes_graph)},
                     {"shortcuts", with_graph(write, shortcuts)},
                     {"two-way", with_graph(write, two_way)},
                     {"path", with_graph(write, path_graph)}});
}
