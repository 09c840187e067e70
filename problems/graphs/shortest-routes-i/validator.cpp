// Validator: n and m, and m flights by which city 1 reaches every city.
#include "toolkit.hpp"
#include "graph_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, flights] = read_weighted_graph(in, 1, 1'000'000'000);
        in.require(std::ranges::count(reachable_from(0, n, flights), true) == n,
                   "some city cannot be reached");
    });
}
