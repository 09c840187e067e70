// Validator: n >= 2 and m, and m flights by which city 1 reaches city n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { require_route(in, read_graph(in, {.fewest_vertices = 2})); });
}
