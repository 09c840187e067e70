// Generator: SIZE is n. A small tree gets any d that matters, and a larger one leaves room for many
// offices.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_trees(argc, argv, [](Random& random, const Edges& tree) {
        const long long diameter = tree_diameter(tree);
        const long long d = tree_size(tree) <= 13
                                ? random.integer(1, diameter + 1)
                                : random.integer(diameter / 10 + 2, diameter / 5 + 2);
        print_line(tree_size(tree), d);
        print_disguised_tree(random, tree);
    });
}
