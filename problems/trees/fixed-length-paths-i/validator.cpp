// Validator: n and k, and the edges of a tree.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, kLargestTree}, {"k", 1, kLargestTree}});
        in.require(k <= n, "k is larger than n");
        read_tree_from_one(in, n);
    });
}
