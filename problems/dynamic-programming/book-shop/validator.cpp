// Validator: n and x, a line of n prices and a line of n page counts.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 1000}, {"x", 1, 100'000}});
        read_sequence(in, n, {"h", 1, 1000});
        read_sequence(in, n, {"s", 1, 1000});
    });
}
