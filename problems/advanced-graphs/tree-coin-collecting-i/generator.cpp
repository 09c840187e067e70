// Generator: SIZE is n. Most shapes have few coins, so that the trips off the path are long.
#include "toolkit.hpp"
#include "coin_trees.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_coin_trees(argc, argv); }
