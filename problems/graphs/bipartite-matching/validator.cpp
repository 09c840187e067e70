// Validator: L and R in [1, 100000], then 1 to 200000 different edges from left to right.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [lefts, rights, m] =
            read_line(in, {{"L", 1, 100'000}, {"R", 1, 100'000}, {"M", 1, 200'000}});
        const EdgeIndex edges(read_edges(in, m, lefts, rights));
        in.require(!edges.has_repeats(), "an edge is repeated");
    });
}
