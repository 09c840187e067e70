// Validator: n and k, with at least k subsets, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 200'000}});
        in.require(n >= 18 || k <= 1 << n, "there are fewer than k subsets");
        read_sequence(in, n, {"x", -1'000'000'000, 1'000'000'000});
    });
}
