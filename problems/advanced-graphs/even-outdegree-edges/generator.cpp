// Generator: SIZE is n, or the few vertices that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A connected graph on at least three vertices whose number of edges has this parity.
Network part(Random& random, long long size, long long parity) {
    const long long n = std::max(3LL, size);
    long long count = std::clamp(usual_edge_count(random, n), n - 1, n * (n - 1) / 2);
    if (count % 2 != parity) count += count == n - 1 ? 1 : -1;
    return {n, connected_edges(random, tree_edges(random, n, n), count)};
}

Network connected(Random& random, long long size) { return part(random, size, 0); }

Network even_parts(Random& random, long long size) {
    Network graph = part(random, size / 4, 0);
    while (graph.n + 3 <= size) {
        add_part(graph, part(random, random.integer(3, std::min(12LL, size - graph.n)), 0));
    }
    graph.n = std::max(graph.n, size);
    return graph;
}

// No answer, although m is even.
Network two_odd_parts(Random& random, long long size) {
    Network graph = part(random, size / 2, 1);
    add_part(graph, part(random, size - size / 2, 1));
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"connected", with_graph(write, connected)},
                     {"even-parts", with_graph(write, even_parts)},
                     {"two-odd-parts", with_graph(write, two_odd_parts)},
                     {"path", with_graph(write, path_graph)}});
}
