// Validator: n and m, and m flights. Loops and repeats are legal.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_graph(in); });
}
