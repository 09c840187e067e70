// Generator: SIZE is n. The employees are renumbered, so a boss often has the larger number.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

void write_bosses(Random& random, Edges tree) {
    scramble_keeping_root(random, tree, tree_size(tree));
    print_line(tree_size(tree));
    print_parents_from_one(tree);
}

int main(int argc, char** argv) { return generate_trees(argc, argv, write_bosses); }
