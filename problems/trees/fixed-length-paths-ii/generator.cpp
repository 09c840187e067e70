// Generator: SIZE is n.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

// In a small tree, any range up to the first length that does not occur. In a large one, a range
// that leaves out paths on both sides.
void write_range(Random& random, const Edges& tree) {
    const long long diameter = tree_diameter(tree);
    const bool large = tree_size(tree) > 100;
    const long long k2 = large ? random.integer(diameter / 2 + 1, diameter * 3 / 4 + 1)
                               : random.integer(1, diameter + 1);
    print_line(tree_size(tree), random.integer(large ? 2 : 1, k2), k2);
    print_disguised_tree(random, tree);
}

// The centroid has one long branch, listed first, and then many leaves. The range starts at 2, so
// that the leaves pair with each other and make the largest product of two counts.
void hub(Random& random, long long n) {
    const long long leg = 2 * n / 5;
    const long long k1 = std::min(n, 2LL);
    print_line(n, k1, random.integer(k1, std::max(k1, leg)));
    print_edges_from_one(
        tree_by_rule(n, [leg](long long vertex) { return vertex <= leg ? vertex - 1 : 0; }));
}

int main(int argc, char** argv) {
    return generate_trees(argc, argv, write_range, Shape{"hub", hub});
}
