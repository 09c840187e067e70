// Generator: SIZE is n, or 3 if that is more.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_trees(argc, argv, [](Random& random, const Edges& tree) {
        write_tree(random, tree_size(tree) < 3 ? path_tree(3) : tree);
    });
}
