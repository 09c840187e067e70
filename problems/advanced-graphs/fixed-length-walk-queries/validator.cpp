// Validator: n, m and q, a connected simple graph, and q questions.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] = read_line(in, {{"n", 2, 2500}, {"m", 1, 5000}, {"q", 1, 100'000}});
        const Edges edges = read_edges_from_one(in, m, n);
        in.require(is_simple_undirected(edges), "there is a loop or a repeated edge");
        in.require(is_connected(n, edges), "the graph is not connected");
        read_weighted_edges_from_one(in, q, n, 0, 1'000'000'000);
    });
}
