// Validator: n and m, and m flights, each between two different cities.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        in.require(!has_loops(read_graph(in).edges), "a flight lands where it started");
    });
}
