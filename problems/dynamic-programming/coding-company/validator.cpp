// Validator: n and x, and a line of n skills.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 100}, {"x", 0, 5000}});
        read_sequence(in, n, {"t", 0, 100});
    });
}
