// Generator: SIZE is n. A binary tree has the most light edges on a path; caterpillars and
// staircases punish a bad choice of the heavy child.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_trees(argc, argv, tree_updates_writer(TreeQuestion::pair));
}
