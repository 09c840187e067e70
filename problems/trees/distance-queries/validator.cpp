// Validator: n and q, the edges of a tree, and q pairs.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main() { return validate(read_tree_and_pairs); }
