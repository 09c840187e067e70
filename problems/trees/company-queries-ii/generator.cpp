// Generator: SIZE is n.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

// A long leg, and then a short one: the larger number is often far shallower, and at the full size
// the depths differ by more than 2^17.
Edges lopsided(long long n) {
    return tree_by_rule(n, [n](long long vertex) { return vertex == n - n / 8 ? 1 : vertex - 1; });
}

void write_pairs(Random& random, const Edges& tree) {
    Edges pairs(tree_query_count(random, tree));
    for (Edge& pair : pairs) pair = vertex_pair(random, tree);
    print_line(tree_size(tree), pairs.size());
    print_parents_from_one(tree);
    print_edges_from_one(pairs);
}

int main(int argc, char** argv) {
    return generate_trees(argc, argv, write_pairs,
                          Shape{"lopsided", with_tree(write_pairs, lopsided)});
}
