// Validator: n, and a line of n values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 5000}});
        read_sequence(in, n, {"x", 1, 5000});
    });
}
