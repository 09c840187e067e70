// Validator: the same input as in Tree Isomorphism I.
#include "toolkit.hpp"
#include "lookalike_trees.hpp"

using namespace toolkit;

int main() { return validate(read_lookalike_trees); }
