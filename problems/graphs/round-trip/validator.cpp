// Validator: n and m, and m two-way roads with no loop or repeat.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in); });
}
