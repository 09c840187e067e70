// Validator: n, and a line of at least two values.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 2, 200'000}});
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
