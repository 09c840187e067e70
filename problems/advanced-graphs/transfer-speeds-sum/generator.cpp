// Generator: SIZE is n. A small tree has small speeds, or else speeds near the limit.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

constexpr long long kFastest = 1'000'000;

void print_cables(Random& random, Edges tree) {
    scramble(random, tree, tree_size(tree));
    flip_at_random(random, tree);
    print_line(tree_size(tree));
    print_weighted_edges_from_one(tree);
}

void with_speeds(Random& random, const Edges& shape) {
    Edges tree = shape;
    const long long spread = tree_size(tree) > 1000 ? kFastest : tree_size(tree);
    const long long low = random.one_in(3) ? kFastest - spread + 1 : 1;
    draw_weights(random, tree, low, low + spread - 1);
    print_cables(random, tree);
}

// Nearly the greatest sum. The one slower cable is in the middle, so its product is the greatest.
void halves(Random& random, long long n) {
    Edges tree = path_tree(n);
    for (Edge& edge : tree) edge.weight = kFastest - (edge.to == n / 2);
    print_cables(random, tree);
}

int main(int argc, char** argv) {
    return generate_trees(argc, argv, with_speeds, Shape{"halves", halves});
}
