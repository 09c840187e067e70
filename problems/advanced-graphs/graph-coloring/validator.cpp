// Validator: n and m, and m edges that form a simple graph on at most 16 vertices.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 16}, {"m", 0, 120}});
        in.require(is_simple_undirected(read_edges_from_one(in, m, n)), "the graph is not simple");
    });
}
