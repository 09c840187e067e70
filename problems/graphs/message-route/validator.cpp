// Validator: n and m, and m cables between different pairs of computers.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in, {.fewest_vertices = 2}); });
}
