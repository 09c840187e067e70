// Validator: n, k1 and k2, and the edges of a tree.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k1, k2] = read_line(
            in, {{"n", 1, kLargestTree}, {"k1", 1, kLargestTree}, {"k2", 1, kLargestTree}});
        in.require(k1 <= k2 && k2 <= n, "k1 <= k2 <= n does not hold");
        read_tree_from_one(in, n);
    });
}
