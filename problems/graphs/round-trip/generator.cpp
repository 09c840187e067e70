// Generator: SIZE is n, or the few cities that the shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// No cycle, and many components.
Network forest(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, disconnected_edges(random, n, n / 4 + 1, 0)};
}

// A tree and one more road.
Network one_cycle(Random& random, long long size) {
    const long long n = std::max(3LL, size);
    return {n, connected_edges(random, any_tree(random, n), n)};
}

// The only cycle ends a long chain, which city 1 does not reach.
Network far_triangle(Random& random, long long size) {
    Network graph = forest(random, size / 2);
    add_part(graph, path_graph(random, std::max(3LL, size - graph.n)));
    graph.edges.push_back({graph.n - 3, graph.n - 1});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    const GraphWriter keep_first = graph_writer(Travel::both_ways, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"forest", with_graph(write, forest)},
                     {"ring", with_graph(write, ring_graph)},
                     {"one-cycle", with_graph(write, one_cycle)},
                     {"far-triangle", with_graph(keep_first, far_triangle)}});
}
