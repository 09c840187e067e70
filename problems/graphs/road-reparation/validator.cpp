// Validator: n and m, and m roads with costs that form a simple graph.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}});
        const Edges roads = read_weighted_edges_from_one(in, m, n, 1, 1'000'000'000);
        in.require(is_simple_undirected(roads), "a road is a loop or is repeated");
    });
}
