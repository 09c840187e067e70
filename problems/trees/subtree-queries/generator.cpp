// Generator: SIZE is n. Deep trees have large subtrees, and many ancestors for each change.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_trees(argc, argv, tree_updates_writer(TreeQuestion::vertex));
}
