// Validator: n, and a line of at most 5000 numbers.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 5000}});
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
