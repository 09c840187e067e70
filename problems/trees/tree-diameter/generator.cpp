// Generator: SIZE is n. In a fork the longest path misses vertex 1; in a spider many branches tie.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_trees(argc, argv, write_tree); }
