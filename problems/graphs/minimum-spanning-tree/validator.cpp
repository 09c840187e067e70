// Validator: a connected graph with up to 500000 vertices and edges, and weights in [0, 10^9].
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"N", 1, 500'000}, {"M", 0, 500'000}});
        const Edges edges = read_weighted_edges(in, m, n, 1'000'000'000);
        in.require(is_connected(n, edges), "the graph is not connected");  // so M >= N - 1
    });
}
