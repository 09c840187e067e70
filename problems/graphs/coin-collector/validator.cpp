// Validator: n and m, the coins, and m tunnels.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 200'000}});
        read_sequence(in, n, {"k", 1, 1'000'000'000});
        read_edges_from_one(in, m, n);
    });
}
