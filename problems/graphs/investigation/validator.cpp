// Validator: n and m, and m priced flights with a route from 1 to n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { require_route(in, read_weighted_graph(in, 1, 1'000'000'000)); });
}
