// Generator: SIZE is n, but at least 2 (3 for two parts). There are up to 2n roads.
#include "toolkit.hpp"
#include "graph_shapes.hpp"
#include "graphs_from_one.hpp"
#include "sequences.hpp"
#include "unions.hpp"

using namespace toolkit;

constexpr long long kDearest = 1'000'000'000;

void print_case(Random& random, long long n, Edges roads, SequenceMaker make_costs) {
    const Integers costs = make_costs(random, std::ssize(roads), 1, kDearest);
    for (std::size_t i = 0; i < roads.size(); ++i) roads[i].weight = costs[i];
    flip_at_random(random, roads);
    scramble(random, roads, n);
    print_line(n, roads.size());
    print_weighted_edges_from_one(roads);
}

template <SequenceMaker make_costs>
void connected(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    print_case(random, n, connected_edges(random, tree_edges(random, n, n), 2 * n), make_costs);
}

// Every road is needed, and the total is as large as it gets.
void dear_path(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    print_case(random, n, path_tree(n), high_values);
}

void two_parts(Random& random, long long size) {
    const long long n = std::max(3LL, size);
    print_case(random, n, disconnected_edges(random, n, 2, n), random_values);
}

// The cheap roads make a plain union-find deep, and the dear ones make it search.
void deepening(Random& random, long long size) {
    const long long n = std::max(2LL, size);
    print_case(random, n, connected_edges(random, star_tree(n), 2 * n), sorted_values);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", connected<random_values>},
                     {"ties", connected<few_distinct_values>},
                     {"dear-path", dear_path},
                     {"two-parts", two_parts},
                     {"deepening", deepening}});
}
