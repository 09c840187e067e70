// Generator: SIZE is n.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

// Vertices 2i and 2i + 1 are joined, and the pairs form a random tree. For an even n that is the
// only largest matching, so one wrong choice shows.
Edges perfect(Random& random, long long n) {
    return tree_by_rule(n, [&](long long vertex) {
        return vertex % 2 == 1 ? vertex - 1 : random.integer(0, vertex - 1);
    });
}

int main(int argc, char** argv) {
    return generate_trees(argc, argv, write_tree, Shape{"perfect", with_tree(write_tree, perfect)});
}
