// Generator: SIZE is n, or 2 if that is more.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A long trunk with dead ends, short detours, and flights back over any distance. The last make
// nearly all of the graph one strong component, and leave many cities critical.
Network detours(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, 3);
    for (const Edge& edge : acyclic_edges(random, n, n / 3, 4)) edges.push_back(edge);
    while (std::ssize(edges) < 2 * n) {
        const long long from = random.integer(0, n - 1);
        edges.push_back({from, from - random.any_magnitude(0, from)});
    }
    return {n, edges};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::kept);
    return generate(argc, argv,
                    {{"random", with_graph(write, rooted_multigraph)},
                     {"detours", with_graph(write, detours)},
                     {"path", with_graph(write, path_graph)},
                     {"diamonds", with_graph(write, diamond_graph)}});
}
