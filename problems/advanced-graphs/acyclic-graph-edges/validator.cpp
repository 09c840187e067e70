// Validator: n and m, and m edges, none of them a loop.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { in.require(!has_loops(read_graph(in).edges), "an edge is a loop"); });
}
