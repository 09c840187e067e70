// Generator: SIZE is n, but at least 2 (3 for a ring). There are 8n questions, or 40n if n > 100.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Most lengths are near the distances that occur, and some near the limit.
void print_case(Random& random, Network graph) {
    disguise(random, graph, Travel::both_ways, RouteEnds::renamed);
    const long long n = graph.n, q = n > 100 ? 40 * n : 8 * n;
    print_line(n, graph.edges.size(), q);
    print_edges_from_one(graph.edges);
    for (const Edge& ends : random_edges(random, n, q)) {
        long long x = random.one_in(2) ? random.integer(0, 2 * n) : random.any_magnitude(0, n);
        if (random.one_in(8)) x = 1'000'000'000 - x;
        print_line(ends.from + 1, ends.to + 1, x);
    }
}

Network any(Random& random, long long size) {
    const long long n = std::max(2LL, size), m = usual_edge_count(random, n);
    return {n, connected_edges(random, tree_edges(random, n, n), m)};
}

// Every edge joins an even vertex to an odd one.
Network bipartite(Random& random, long long size) {
    Network graph = path_graph(random, size);
    for (const Edge& edge : simple_undirected_edges(random, graph.n, 3 * graph.n)) {
        const long long gap = edge.to - edge.from;
        if (gap > 1 && gap % 2 == 1 && std::ssize(graph.edges) < 2 * graph.n) {
            graph.edges.push_back(edge);
        }
    }
    return graph;
}

// The only odd cycle is at the end of a path, so changing parity takes up to 2n - 3 steps.
Network far_triangle(Random& random, long long size) {
    Network graph = path_graph(random, size);
    if (graph.n > 2) graph.edges.push_back({0, 2});
    return graph;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_graph(print_case, any)},
                     {"bipartite", with_graph(print_case, bipartite)},
                     {"far-triangle", with_graph(print_case, far_triangle)},
                     {"ring", with_graph(print_case, ring_graph)}});
}
