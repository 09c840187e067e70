// Validator: n and m, and m directed edges without a cycle. There may be none.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 2, 200'000}, {"m", 0, 500'000}});
        in.require(is_acyclic(n, read_edges_from_one(in, m, n)), "there is a cycle");
    });
}
