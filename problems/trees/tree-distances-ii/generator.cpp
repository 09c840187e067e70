// Generator: SIZE is n. Only large and deep trees, such as paths and brooms, overflow 32 bits.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_trees(argc, argv, write_tree); }
