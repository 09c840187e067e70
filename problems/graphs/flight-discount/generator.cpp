// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Many cheap flights, and one dear one that skips a stretch of them. Only the coupon makes it pay.
Network one_dear_flight(Random& random, long long size) {
    Network graph = path_graph(random, size);
    draw_weights(random, graph.edges, 1, std::min(size, 5000LL));
    const auto [first, last] = random.range(graph.n - 1);
    long long stretch = 0;
    for (long long i = first; i < last; ++i) stretch += graph.edges[i].weight;
    graph.edges.push_back({first, last, stretch + random.integer(1, stretch / 2 + 1)});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, weighted_multigraph)},
                     {"ties", with_graph(write, tied_routes_graph)},
                     {"heavy-path", with_graph(write, heavy_path_graph)},
                     {"hub", with_graph(write, rescanned_hub_graph)},
                     {"one-dear-flight", with_graph(write, one_dear_flight)}});
}
