// Validator: the same input as in Tree Coin Collecting I.
#include "toolkit.hpp"
#include "coin_trees.hpp"

using namespace toolkit;

int main() { return validate(read_coin_tree); }
