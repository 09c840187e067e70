// Validator: n and m, and m connections with capacities. With n = 1 there would be no answer.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_weighted_graph(in, 1, 1'000'000'000, {2, 500, 1000}); });
}
