// Validator: n and q, the teleporters, and q pairs of planets.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, q] = read_line(in, {{"n", 1, 200'000}, {"q", 1, 200'000}});
        read_sequence(in, n, {"t", 1, n});
        read_edges_from_one(in, q, n);
    });
}
