// Validator: n and m, and a line of n values from 0 to m.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 100}});
        read_sequence(in, n, {"x", 0, m});
    });
}
