// Validator: n and m, and m edges without loops or repeats. An odd m is legal.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_simple_undirected_graph(in); });
}
