// Generator: SIZE is n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

Network any(Random& random, long long n) {
    return {n, simple_undirected_edges(random, n, usual_edge_count(random, n))};
}

// As many edges as allowed among few vertices, and the others alone: the greatest exponent.
Network dense(Random& random, long long n) {
    return {n, simple_undirected_edges(random, std::min(n, 633LL), 200'000)};
}

// The star comes first, which makes a plain union-find deep.
void star(Random& random, long long n) {
    Edges edges = connected_edges(random, star_tree(n), 2 * n);
    flip_at_random(random, edges);
    rename_vertices(edges, random.permutation(n));
    print_graph({n, edges});
}

int main(int argc, char** argv) {
    const GraphWriter write = graph_writer(Travel::both_ways, RouteEnds::renamed);
    return generate(argc, argv,
                    {{"random", with_graph(write, any)},
                     {"parts", with_graph(write, graph_in_parts)},
                     {"dense", with_graph(write, dense)},
                     {"star", star}});
}
