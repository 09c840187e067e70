// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "walk_counts.hpp"

using namespace toolkit;

// k is as large as the graph allows, or for a small graph sometimes less.
void write_case(Random& random, Network graph) {
    long long k = count_walks(graph, 10);
    if (graph.n < 1000 && random.one_in(3)) k = random.integer(1, k);
    disguise(random, graph, Travel::one_way, RouteEnds::kept);
    print_line(graph.n, graph.edges.size(), k);
    print_weighted_edges_from_one(graph.edges);
}

// Each route is one lap longer than the last: the highest prices.
Network heavy_ring(Random& random, long long size) {
    Network graph = heavy_path_graph(random, size);
    graph.edges.push_back({graph.n - 1, 0, kHeaviestEdge});
    return graph;
}

// Cheap cycles that belong to no route, and a few parallel flights.
Network off_route(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = cycles_off_the_route(n, 1);
    add_parallel_edges(random, edges, n / 2);
    for (Edge& edge : edges) {
        if (edge.weight == 0) edge.weight = random.integer(1, size);
    }
    return {n, edges};
}

// The same trap for a search that starts from city n.
Network turned_hub(Random& random, long long size) {
    Network graph = rescanned_hub_graph(random, size);
    const long long last = graph.n - 1;
    for (Edge& edge : graph.edges) edge = {last - edge.to, last - edge.from, edge.weight};
    return graph;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_graph(write_case, weighted_multigraph)},
                     {"ties", with_graph(write_case, tied_routes_graph)},
                     {"heavy-ring", with_graph(write_case, heavy_ring)},
                     {"off-route", with_graph(write_case, off_route)},
                     {"hub", with_graph(write_case, rescanned_hub_graph)},
                     {"turned-hub", with_graph(write_case, turned_hub)}});
}
