// Validator: two different vertices s and t, and weighted edges without loops or repeats.
#include "toolkit.hpp"
#include "graphs.hpp"

using namespace toolkit;

constexpr long long kMost = 500'000;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, source, target] =
            read_line(in, {{"N", 2, kMost}, {"M", 1, kMost}, {"s", 0, kMost}, {"t", 0, kMost}});
        in.require(source < n && target < n, "s and t must be below N");
        in.require(source != target, "s and t must differ");
        const Edges edges = read_weighted_edges(in, m, n, 1'000'000'000);
        for (const Edge& edge : edges) in.require(edge.from != edge.to, "an edge is a loop");
        in.require(!EdgeIndex(edges).has_repeats(), "an edge is repeated");
    });
}
