// Validator: n and m, and m teleporters that form no cycle.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_acyclic_graph(in); });
}
