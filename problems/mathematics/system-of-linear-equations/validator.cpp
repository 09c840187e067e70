// Validator: n and m, and n lines of m + 1 remainders.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 500}, {"m", 1, 500}});
        for (long long i = 0; i < n; ++i) read_sequence(in, m + 1, {"a or b", 0, 1'000'000'006});
    });
}
