// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A split exists.
Network two_sides(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    const long long left = random.integer((n + 3) / 4, n / 2);
    Edges edges = bipartite_edges(random, left, n - left, usual_edge_count(random, n));
    for (Edge& edge : edges) edge.to += left;
    return {n, edges};
}

// The only odd cycle lies in a component of its own, which holds pupil n.
Network late_triangle(Random& random, long long size) {
    Network graph = two_sides(random, size - 3);
    add_part(graph, {3, cycle_edges(3)});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    const GraphWriter keep_last = graph_writer(Travel::both_ways, RouteEnds::kept);
    return generate(argc, argv,
                    {{"two-sides", with_graph(write, two_sides)},
                     {"random", with_graph(write, simple_graph)},
                     {"path", with_graph(write, path_graph)},
                     {"ring", with_graph(write, ring_graph)},
                     {"late-triangle", with_graph(keep_last, late_triangle)}});
}
