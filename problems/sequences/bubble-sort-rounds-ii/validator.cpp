// Validator: n and k, and a line of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 0, 1'000'000'000}});
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
