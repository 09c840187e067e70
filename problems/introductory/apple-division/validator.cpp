// Validator: n, and a line of n weights.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 20}});
        read_sequence(in, n, {"p", 1, 1'000'000'000});
    });
}
