// Generator: SIZE is n, but at least 2. There are up to 2.5n edges.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Deals the vertices 0 to n - 1 to two paths, changing path after one vertex in `stay`.
Network two_paths(Random& random, long long n, long long stay) {
    Network graph{n, {}};
    long long last = -1, other = -1;
    for (long long vertex = 0; vertex < n; last = vertex++) {
        if (random.one_in(stay)) std::swap(last, other);
        if (last != -1) graph.edges.push_back({last, vertex});
    }
    return graph;
}

// Adds short forward edges, which look as good as the planted ones.
Network with_decoys(Random& random, Network graph) {
    const long long most = graph.n * 5 / 2 - std::ssize(graph.edges);
    const long long count = graph.n > 50 ? most : random.integer(0, most / 2);
    for (const Edge& edge : acyclic_edges(random, graph.n, count, 6)) graph.edges.push_back(edge);
    return graph;
}

template <long long stay>
Network planted(Random& random, long long size) {
    return with_decoys(random, two_paths(random, std::max(2LL, size), stay));
}

// One planted edge is gone, and the decoys may or may not make up for it.
Network broken(Random& random, long long size) {
    Network graph = two_paths(random, std::max(2LL, size), 2);
    random.shuffle(graph.edges);
    if (!graph.edges.empty()) graph.edges.pop_back();
    return with_decoys(random, graph);
}

// Planted, but then every edge that passes over the middle vertex starts or ends there instead.
Network bottleneck(Random& random, long long size) {
    Network graph = planted<2>(random, size);
    const long long middle = graph.n / 2;
    for (Edge& edge : graph.edges) {
        if (edge.from < middle && middle < edge.to)
            (random.one_in(2) ? edge.from : edge.to) = middle;
    }
    return graph;
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"planted", with_graph(write, planted<2>)},
                     {"long-blocks", with_graph(write, planted<300>)},
                     {"broken", with_graph(write, broken)},
                     {"bottleneck", with_graph(write, bottleneck)},
                     {"one-path", with_graph(write, path_graph)}});
}
