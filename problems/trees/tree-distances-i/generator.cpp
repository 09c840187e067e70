// Generator: SIZE is n. Spiders, stars and binary trees have many longest paths to choose from.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_trees(argc, argv, write_tree); }
