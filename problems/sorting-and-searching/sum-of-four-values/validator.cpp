// Validator: n and x, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 1000}, {"x", 1, 1'000'000'000}});
        read_sequence(in, n, {"a", 1, 1'000'000'000});
    });
}
