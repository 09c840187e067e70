// Generator: SIZE, or 2 if that is more, bounds n. There are up to twice as many teleporters.
#include "toolkit.hpp"
#include "flow_demands.hpp"
#include "flow_graphs.hpp"
#include "flows.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

auto games(const GraphMaker& make, Demand demand) {
    return [=](Random& random, long long size) {
        Network game = make(random, size);
        for (Edge& teleporter : game.edges) teleporter.weight = 1;
        disguise(random, game, Travel::one_way, RouteEnds::kept);
        print_line(game.n, game.edges.size(), choose_demand(game, demand, game.n - 1));
        print_edges_from_one(game.edges);
    };
}

int main(int argc, char** argv) {
    const auto shortcuts = [](Random&, long long size) { return blocking_shortcuts(size, 1); };
    return generate(argc, argv,
                    {{"random", games(wide_ends_graph<Travel::one_way>, Demand::full)},
                     {"lanes", games(crossing_lanes_graph, Demand::most)},
                     {"full-lanes", games(crossing_lanes_graph, Demand::full)},
                     {"too-many", games(wide_ends_graph<Travel::one_way>, Demand::excessive)},
                     {"most-routes", games(most_routes_graph, Demand::full)},
                     {"shortcuts", games(shortcuts, Demand::full)},
                     {"path", games(path_graph, Demand::full)}});
}
