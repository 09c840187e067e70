// Validator: n and m, and m streets that form a simple graph.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in, {.fewest_vertices = 2}); });
}
