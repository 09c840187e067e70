// Generator: SIZE is n. Deep trees have long paths to the root, and so the largest sums.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_trees(argc, argv, tree_updates_writer(TreeQuestion::vertex));
}
