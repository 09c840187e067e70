// Validator: n and q, the coins, the edges of a tree, and q pairs.
#include "toolkit.hpp"
#include "coin_trees.hpp"

using namespace toolkit;

int main() { return validate(read_coin_tree); }
