// Validator: n and m, and m weighted edges.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const GraphLimits limits{.most_vertices = 2500, .most_edges = 5000};
        read_weighted_graph(in, -1'000'000'000, 1'000'000'000, limits);
    });
}
