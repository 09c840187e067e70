// Validator: n and x, and a line of n weights that each fit alone.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 20}, {"x", 1, 1'000'000'000}});
        read_sequence(in, n, {"w", 1, x});
    });
}
