// Validator: n, and a line of n - 1 bosses that all lead to employee 1.
#include "toolkit.hpp"
#include "tree_inputs.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, kLargestTree}});
        read_parents_from_one(in, n, Parents::anywhere);
    });
}
