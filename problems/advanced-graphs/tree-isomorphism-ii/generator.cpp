// Generator: SIZE is n in every test. In some tests vertex 1 moves, so that it is no safe root.
#include "toolkit.hpp"
#include "lookalike_trees.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_lookalike_trees(argc, argv); }
