// Validator: n, and a line of n values up to n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_sequence(in, n, {"a", 0, n});
    });
}
