// Validator: n and k <= 2^n, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 200'000}});
        in.require(k <= 1LL << std::min(n, 18LL), "there are fewer than k subsets");
        read_sequence(in, n, {"x", 0, 1'000'000'000});
    });
}
