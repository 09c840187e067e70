// Validator: n, m and k, and m flights that make at least k routes from 1 to n.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "walk_counts.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] = read_line(in, {{"n", 2, 100'000}, {"m", 1, 200'000}, {"k", 1, 10}});
        const Edges flights = read_weighted_edges_from_one(in, m, n, 1, 1'000'000'000);
        in.require(count_walks({n, flights}, k) == k, "there are fewer than k routes");
    });
}
