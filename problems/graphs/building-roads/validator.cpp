// Validator: n and m, and m roads between different pairs of cities.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in); });
}
