// Validator: n and m, and m weighted edges that form a connected simple graph.
#include "toolkit.hpp"
#include "spanning_weights.hpp"

using namespace toolkit;

int main() { return validate_spanning_weights(); }
