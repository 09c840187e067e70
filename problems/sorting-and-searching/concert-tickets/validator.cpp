// Validator: n and m, a line of n prices and a line of m amounts.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}});
        read_sequence(in, n, {"h", 1, 1'000'000'000});
        read_sequence(in, m, {"t", 1, 1'000'000'000});
    });
}
