// Validator: n and m, and up to n^2 flights.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 2, 20}, {"m", 1, 400}});
        in.require(m <= n * n, "m is more than n^2");
        read_edges_from_one(in, m, n);
    });
}
