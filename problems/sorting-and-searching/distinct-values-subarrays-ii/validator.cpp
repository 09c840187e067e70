// Validator: n and k <= n, and a line of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 200'000}});
        in.require(k <= n, "k is larger than n");
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
