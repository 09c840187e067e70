// Validator: n, and the edges of a tree.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main() { return validate(read_counted_tree); }
