// Validator: n and m, and m edges that form a simple graph. There may be none.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 0, 200'000}});
        const Edges edges = read_edges_from_one(in, m, n);
        in.require(is_simple_undirected(edges), "there is a loop or a repeated edge");
    });
}
