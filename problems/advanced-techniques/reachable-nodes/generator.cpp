// Generator: SIZE, or 2 if that is more, is n. There are up to twice as many edges.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// Edges lead up to n / 100 nodes forward: the sets are large, overlap, and have many gaps.
Network wide(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    return {n, acyclic_edges(random, n, 2 * n, n / 100 + 4)};
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::one_way, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, simple_graph)},
                     {"deep", with_graph(write, deep_acyclic_graph)},
                     {"wide", with_graph(write, wide)},
                     {"path", with_graph(write, path_graph)},
                     {"diamonds", with_graph(write, diamond_graph)}});
}
