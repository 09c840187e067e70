// Validator: n, and a line of n ranges.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100}});
        read_sequence(in, n, {"r", 1, 100});
    });
}
