// Generator: SIZE is n, which is at least 2.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

Network any_flights(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, simple_edges(random, n, usual_edge_count(random, n))};
}

// One flight of an acyclic graph gets a flight back.
Network one_way_back(Random& random, long long size) {
    Network graph = deep_acyclic_graph(random, size);
    const Edge last = graph.edges.back();
    if (std::ssize(graph.edges) == 2 * graph.n) graph.edges.erase(graph.edges.begin());
    graph.edges.push_back({last.to, last.from});
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any_flights)},
                     {"acyclic", with_graph(write, deep_acyclic_graph)},
                     {"diamonds", with_graph(write, diamond_graph)},
                     {"ring", with_graph(write, ring_graph)},
                     {"one-way-back", with_graph(write, one_way_back)}});
}
