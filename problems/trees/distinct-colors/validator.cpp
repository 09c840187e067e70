// Validator: n, a line of n colors, and the edges of a tree.
#include "toolkit.hpp"
#include "sequences.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, kLargestTree}});
        read_sequence(in, n, {"c", 1, 1'000'000'000});
        read_tree_from_one(in, n);
    });
}
