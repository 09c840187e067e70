// Validator: n and m, and the m edges of a simple graph.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in, {1, 2500, 5000}); });
}
