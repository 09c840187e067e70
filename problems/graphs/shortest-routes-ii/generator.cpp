// Generator: SIZE is n, and its square is q, up to the limit.
#include "toolkit.hpp"
#include "graph_inputs.hpp"
#include "graph_makers.hpp"

using namespace toolkit;

// The first question is about the ends of the graph as it was built.
void write_case(Random& random, Network graph) {
    const Integers name = scramble(random, graph.edges, graph.n);
    flip_at_random(random, graph.edges);
    Edges questions = bipartite_edges(random, graph.n, graph.n, 100'000);
    questions[0] = {name.front(), name.back()};
    print_line(graph.n, graph.edges.size(), questions.size());
    print_weighted_edges_from_one(graph.edges);
    print_edges_from_one(questions);
}

Network with_lengths(Random& random, Network graph) {
    const bool heavy = graph.n > 100 || random.one_in(4);
    draw_weights(random, graph.edges, 1, heavy ? kHeaviestEdge : 2 * graph.n);
    return graph;
}

Network sparse(Random& random, long long n) {
    return with_lengths(random, {n, random_edges(random, n, random.integer(n, 2 * n - 1))});
}

Network dense(Random& random, long long n) {
    return with_lengths(random, {n, random_edges(random, n, n * n)});
}

Network parts(Random& random, long long n) {
    return with_lengths(random, graph_in_parts(random, n));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_graph(write_case, sparse)},
                     {"dense", with_graph(write_case, dense)},
                     {"heavy-path", with_graph(write_case, heavy_path_graph)},
                     {"parts", with_graph(write_case, parts)}});
}
