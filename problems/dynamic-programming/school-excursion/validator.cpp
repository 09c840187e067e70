// Validator: n and m, and m pairs of children. There may be none.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 0, 100'000}});
        read_edges_from_one(in, m, n);
    });
}
