// Generator: SIZE is n, or the two or three cities that a shape needs. No request has a = b.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

Network any_requests(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, simple_edges(random, n, usual_edge_count(random, n))};
}

// Many components. Turning some of the requests round gives a cycle to some of them.
Network parts(Random& random, long long size) {
    const long long n = std::max(3LL, size);
    Edges edges = disconnected_edges(random, n, n / 8 + 2, n / 2);
    flip_at_random(random, edges);
    return {n, edges};
}

// A tree of requests, of which about a third are also made the other way round.
Network rings(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges;
    for (const Edge& edge : tree_edges(random, n, 3)) {
        edges.push_back(edge);
        if (random.one_in(3)) edges.push_back({edge.to, edge.from});
    }
    return {n, edges};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any_requests)},
                     {"acyclic", with_graph(write, simple_graph)},
                     {"parts", with_graph(write, parts)},
                     {"rings", with_graph(write, rings)},
                     {"ring", with_graph(write, ring_graph)},
                     {"chain", with_graph(write, path_graph)}});
}
