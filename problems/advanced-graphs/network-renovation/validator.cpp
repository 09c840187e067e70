// Validator: n >= 3, and the edges of a tree.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 100'000}});
        read_tree_from_one(in, n);
    });
}
