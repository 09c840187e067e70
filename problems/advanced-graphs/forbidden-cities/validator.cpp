// Validator: n, m and q, the m roads of a connected graph, and q queries.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] =
            read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}, {"q", 1, 100'000}});
        in.require(is_connected(n, read_edges_from_one(in, m, n)), "the graph is not connected");
        for (long long i = 0; i < q; ++i) read_line(in, {{"a", 1, n}, {"b", 1, n}, {"c", 1, n}});
    });
}
