// Generator: SIZE is n, or the two or three vertices that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// A tree with many of its edges repeated.
Network repeats(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    Edges edges = tree_edges(random, n, n);
    add_parallel_edges(random, edges, n + 1);
    return {n, edges};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"repeats", with_graph(write, repeats)},
                     {"parts", with_graph(write, graph_in_parts)},
                     {"ring", with_graph(write, ring_graph)}});
}
