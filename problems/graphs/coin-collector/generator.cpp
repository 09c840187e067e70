// Generator: SIZE is n, or the two or three rooms that a shape needs.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"
#include "sequences.hpp"
#include "strong_graphs.hpp"

using namespace toolkit;

template <SequenceMaker make_coins>
void print_cave(Random& random, Network cave) {
    scramble(random, cave.edges, cave.n);
    print_line(cave.n, cave.edges.size());
    print_line(make_coins(random, cave.n, 1, 1'000'000'000));
    print_edges_from_one(cave.edges);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_graph(print_cave<random_values>, multigraph)},
                     {"many", with_graph(print_cave<random_values>, many_components_graph)},
                     {"acyclic", with_graph(print_cave<extreme_values>, simple_graph)},
                     {"ring", with_graph(print_cave<high_values>, ring_graph)},
                     {"diamonds", with_graph(print_cave<wide_values>, diamond_graph)}});
}
