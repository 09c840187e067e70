// Validator: n and q, the teleporters, and q lines with a planet and a number of steps.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, q] = read_line(in, {{"n", 1, 200'000}, {"q", 1, 200'000}});
        read_sequence(in, n, {"t", 1, n});
        for (long long i = 0; i < q; ++i) read_line(in, {{"x", 1, n}, {"k", 0, 1'000'000'000}});
    });
}
