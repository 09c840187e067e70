// Validator: n, and the cables of a tree with their speeds.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        const Edges cables = read_weighted_edges_from_one(in, n - 1, n, 1, 1'000'000);
        in.require(is_tree(n, cables), "the cables do not form a tree");
    });
}
