// Validator: n and m, the edges of a tree, and the ends of m paths.
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main() { return validate(read_tree_and_pairs); }
