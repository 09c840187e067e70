// Generator: SIZE is n. With few coins, a and b often hang on the same branch far from them.
#include "toolkit.hpp"
#include "coin_trees.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_coin_trees(argc, argv); }
