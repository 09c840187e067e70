// Generator: SIZE is n, or the few rooms that the shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

long long largest_value(Random& random, long long size) {
    return size > 1000 || random.one_in(4) ? kHeaviestEdge : size;
}

Network negated(Network graph) {
    for (Edge& edge : graph.edges) edge.weight = -edge.weight;
    return graph;
}

Network any_values(Random& random, long long size) {
    Network graph = rooted_multigraph(random, size);
    const long long largest = largest_value(random, size);
    draw_weights(random, graph.edges, -largest, largest);
    return graph;
}

// No cycle gains, but many come to exactly 0.
Network bounded(Random& random, long long size) {
    Network graph = rooted_multigraph(random, size);
    draw_weights_by_heights(random, graph, largest_value(random, size));
    return negated(graph);
}

// Cycles that gain a lot but are of no use, beside a route that loses.
Network off_route(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = cycles_off_the_route(n, kHeaviestEdge);
    const long long largest = largest_value(random, size);
    for (Edge& edge : edges) {
        if (edge.weight == 0) edge.weight = random.integer(-largest, 0);
    }
    return {n, edges};
}

// A cycle gains 1 a lap, but starts 3 * 10^9 behind the direct tunnel.
Network slow_cycle(Random&, long long size) {
    const long long n = std::max(3LL, size);
    Network graph{1,
                  {{0, n - 1, kHeaviestEdge}, {0, 1, -kHeaviestEdge}, {1, n - 1, -kHeaviestEdge}}};
    add_part(graph, {n - 2, cycle_edges(n - 2)});
    graph.edges.back().weight = 1;
    return {n, graph.edges};
}

// Listed from the far end, so that each round gets only one tunnel further.
void backward_path(Random& random, long long size) {
    Network graph = heavy_path_graph(random, size);
    std::ranges::reverse(graph.edges);
    print_weighted_graph(graph);
}

Network detours(Random&, long long size) {
    return negated(negative_detours(std::max(3LL, size), kHeaviestEdge));
}

int main(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, any_values)},
                     {"bounded", with_graph(write, bounded)},
                     {"off-route", with_graph(write, off_route)},
                     {"slow-cycle", with_graph(write, slow_cycle)},
                     {"backward-path", backward_path},
                     {"detours", with_graph(write, detours)}});
}
