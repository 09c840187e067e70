// Validator: n, and two permutations that differ at every position.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 2, 100'000}});
        const Integers a = read_permutation(in, n, "a");
        in.newline();
        const Integers b = read_permutation(in, n, "b");
        for (long long i = 0; i < n; ++i) in.require(a[i] != b[i], "a and b agree at a position");
        in.newline();
    });
}
