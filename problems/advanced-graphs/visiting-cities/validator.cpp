// Validator: n and m, and m priced flights by which city 1 reaches city n.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { require_route(in, read_weighted_graph(in, 1, 1'000'000'000)); });
}
