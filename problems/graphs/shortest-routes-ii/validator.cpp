// Validator: n, m and q, then m roads and q questions.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, q] = read_line(in, {{"n", 1, 500}, {"m", 1, 250'000}, {"q", 1, 100'000}});
        in.require(m <= n * n, "m is above n^2");
        read_weighted_edges_from_one(in, m, n, 1, 1'000'000'000);
        read_edges_from_one(in, q, n);
    });
}
