// Validator: n and m, and m rules without a cycle. There may be no rule at all.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 0, 200'000}});
        in.require(is_acyclic(n, read_edges_from_one(in, m, n)), "the rules form a cycle");
    });
}
