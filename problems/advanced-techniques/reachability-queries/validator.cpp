// Validator: n, m and q, m edges that are no loops, and q queries.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] =
            read_line(in, {{"n", 1, 50'000}, {"m", 1, 100'000}, {"q", 1, 100'000}});
        in.require(!has_loops(read_edges_from_one(in, m, n)), "an edge is a loop");
        read_edges_from_one(in, q, n);
    });
}
