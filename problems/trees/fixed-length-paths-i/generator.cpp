// Generator: SIZE is n. A large star has the most paths of one length.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

// In a small tree, any length that occurs or the first that does not. In a large one, a common one.
void write_length(Random& random, const Edges& tree) {
    const long long diameter = tree_diameter(tree);
    const long long k = tree_size(tree) > 100
                            ? std::max(2LL, random.integer(diameter / 4, diameter / 2))
                            : random.integer(1, diameter + 1);
    print_line(tree_size(tree), k);
    print_disguised_tree(random, tree);
}

int main(int argc, char** argv) { return generate_trees(argc, argv, write_length); }
