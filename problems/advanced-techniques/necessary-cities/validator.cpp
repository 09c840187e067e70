// Validator: n and m, and m roads that form a connected simple graph.
#include "toolkit.hpp"
#include "glued_blocks.hpp"

using namespace toolkit;

int main() { return validate_connected_simple_graph(); }
