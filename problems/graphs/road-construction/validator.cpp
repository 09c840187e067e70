// Validator: n and m, and m roads between different cities.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}});
        in.require(!has_loops(read_edges_from_one(in, m, n)), "a road joins a city to itself");
    });
}
