// Generator: SIZE is n. In a fork, many pairs are far from their common ancestor on both sides.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_trees(argc, argv, write_tree_and_pairs); }
