// Generator: SIZE is n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

// Deals the vertices into classes, and joins each pair from different classes with this chance.
Network between_classes(Random& random, long long n, long long classes, long long percent) {
    Network graph{n, {}};
    for (const Edge& edge : simple_undirected_edges(random, n, n * n)) {
        if (edge.from % classes != edge.to % classes && random.integer(1, 100) <= percent) {
            graph.edges.push_back(edge);
        }
    }
    return graph;
}

Network any(Random& random, long long n) {
    return between_classes(random, n, n, random.integer(20, 90));
}

Network planted(Random& random, long long n) {
    return between_classes(random, n, random.integer(2, 4), 60);
}

Network complete(Random& random, long long n) { return between_classes(random, n, n, 100); }

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any)},
                     {"planted", with_graph(write, planted)},
                     {"complete", with_graph(write, complete)}});
}
