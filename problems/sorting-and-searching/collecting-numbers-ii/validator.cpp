// Validator: n and m, a permutation of 1 to n, and m pairs of positions.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}});
        read_permutation(in, n, "x");
        in.newline();
        for (long long i = 0; i < m; ++i) read_line(in, {{"a", 1, n}, {"b", 1, n}});
    });
}
