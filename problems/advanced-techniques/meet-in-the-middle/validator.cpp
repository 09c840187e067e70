// Validator: n and x, and a line of at most 40 values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 40}, {"x", 1, 1'000'000'000}});
        read_sequence(in, n, {"t", 1, 1'000'000'000});
    });
}
