// Validator: n and t, and a line of n times.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, t] = read_line(in, {{"n", 1, 200'000}, {"t", 1, 1'000'000'000}});
        read_sequence(in, n, {"k", 1, 1'000'000'000});
    });
}
