// Generator: SIZE is n in every test. The second tree is the first, or differs from it slightly.
#include "toolkit.hpp"
#include "lookalike_trees.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_lookalike_trees(argc, argv); }
