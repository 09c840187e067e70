// Generator: SIZE is n, or the few vertices that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// No bridge: a triangle grows by paths of new vertices whose two ends are old ones. Some of these
// return to where they began, which makes cut vertices.
Network ears(Random& random, long long size) {
    Network graph{3, cycle_edges(3)};
    while (graph.n < size) {
        const long long length = std::min(size - graph.n, random.one_in(8) ? 2LL : 1LL);
        const Integers ends = random.distinct(2, std::max(0LL, graph.n - 30), graph.n - 1);
        long long last = ends[0];
        for (long long i = 0; i < length; ++i) {
            graph.edges.push_back({last, graph.n});
            last = graph.n++;
        }
        graph.edges.push_back({last, ends[length == 2 ? 0 : 1]});
    }
    return graph;
}

// Two parts without a bridge.
Network apart(Random& random, long long size) {
    Network graph = ears(random, size / 2);
    add_part(graph, ears(random, size - size / 2));
    return graph;
}

// One bridge, although every vertex is on a cycle.
Network bridge(Random& random, long long size) {
    Network graph = apart(random, size);
    graph.edges.push_back({0, graph.n - 1});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"ears", with_graph(write, ears)},
                     {"bridge", with_graph(write, bridge)},
                     {"apart", with_graph(write, apart)},
                     {"ring", with_graph(write, ring_graph)}});
}
