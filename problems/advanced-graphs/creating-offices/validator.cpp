// Validator: n and d, and the roads of a tree.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, d] = read_line(in, {{"n", 1, 200'000}, {"d", 1, 200'000}});
        read_tree_from_one(in, n);
    });
}
