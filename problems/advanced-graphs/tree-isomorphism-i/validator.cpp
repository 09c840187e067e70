// Validator: t, and for each test n and two trees.
#include "toolkit.hpp"
#include "lookalike_trees.hpp"

using namespace toolkit;

int main() { return validate(read_lookalike_trees); }
