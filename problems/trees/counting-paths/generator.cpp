// Generator: SIZE is n. Some paths are a single vertex, and some end at the root.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_trees(argc, argv, write_tree_and_pairs); }
