// Generator: SIZE is n, or the few vertices that the shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

long long heaviest(Random& random, long long size) {
    return size > 1000 || random.one_in(4) ? kHeaviestEdge : size;
}

Network any_weights(Random& random, long long size) {
    Network graph = multigraph(random, size);
    const long long most = heaviest(random, size);
    draw_weights(random, graph.edges, -most, most);
    return graph;
}

// No negative cycle, but many of weight 0.
Network none(Random& random, long long size) {
    Network graph = multigraph(random, size);
    draw_weights_by_heights(random, graph, heaviest(random, size));
    return graph;
}

// The only negative cycle passes all the vertices and weighs -1. Each edge has a heavier twin.
Network barely(Random& random, long long n) {
    const Integers height = random.integers(n, 1, heaviest(random, n));
    Edges edges;
    for (const Edge& edge : cycle_edges(n)) {
        const long long weight = height[edge.to] - height[edge.from] - (edge.to == 0);
        edges.push_back({edge.from, edge.to, weight});
        edges.push_back({edge.from, edge.to, weight + 1});
    }
    return {n, edges};
}

// A loop at the last vertex, and a path that leads from it down to vertex 1. In this order the
// far end is the last to change in every round.
void long_tail(Random&, long long n) {
    Edges edges;
    for (long long to = n - 1; to >= 0; --to) {
        edges.push_back({std::min(to + 1, n - 1), to, -kHeaviestEdge});
    }
    print_weighted_graph({n, edges});
}

// No cycle, but listed from the far end, so that round n - 1 still changes something.
void backward_path(Random& random, long long size) {
    Network graph = heavy_path_graph(random, size);
    for (Edge& edge : graph.edges) edge.weight = -edge.weight;
    std::ranges::reverse(graph.edges);
    print_weighted_graph(graph);
}

int main(int argc, char** argv) {
    const GraphWriter write = weighted_graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any_weights)},
                     {"none", with_graph(write, none)},
                     {"barely", with_graph(write, barely)},
                     {"long-tail", long_tail},
                     {"backward-path", backward_path}});
}
