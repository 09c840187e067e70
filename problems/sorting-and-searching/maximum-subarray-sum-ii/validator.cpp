// Validator: n and the bounds a <= b <= n, and a line of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, a, b] =
            read_line(in, {{"n", 1, 200'000}, {"a", 1, 200'000}, {"b", 1, 200'000}});
        in.require(a <= b && b <= n, "a <= b <= n does not hold");
        read_sequence(in, n, {"x", -1'000'000'000, 1'000'000'000});
    });
}
