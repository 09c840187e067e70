// Validator: n and m, and m edges that form no cycle. Repeats are legal.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_acyclic_graph(in, {1, 50'000, 100'000}); });
}
