// Generator: SIZE, or 2 if that is more, is n. There are up to twice as many routes.
#include "toolkit.hpp"
#include "flow_demands.hpp"
#include "flow_graphs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Capacities are low, so that many routes fill up.
auto deliveries(const GraphMaker& make, Demand demand, long long widest) {
    return [=](Random& random, long long size) {
        Network map = make(random, size);
        draw_weights(random, map.edges, 1, std::min(widest, size / 6 + 2));
        disguise(random, map, Travel::one_way, RouteEnds::kept);
        print_line(map.n, map.edges.size(), choose_demand(map, demand, 100));
        const long long dearest = size > 20 ? 1000 : 9;
        for (const Edge& route : map.edges) {
            print_line(route.from + 1, route.to + 1, route.weight, random.integer(1, dearest));
        }
    };
}

// Every parcel crosses every city: the largest answer.
void path(Random& random, long long size) {
    Network map = path_graph(random, size);
    disguise(random, map, Travel::one_way, RouteEnds::kept);
    print_line(map.n, map.edges.size(), std::min(size, 100LL));
    for (const Edge& route : map.edges) print_line(route.from + 1, route.to + 1, 1000, 1000);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", deliveries(wide_ends_graph<Travel::one_way>, Demand::most, 4)},
                     {"too-many", deliveries(crossing_lanes_graph, Demand::excessive, 3)},
                     {"lanes", deliveries(crossing_lanes_graph, Demand::most, 9)},
                     {"full-lanes", deliveries(crossing_lanes_graph, Demand::full, 16)},
                     {"multigraph", deliveries(rooted_multigraph, Demand::full, 50)},
                     {"path", path}});
}
