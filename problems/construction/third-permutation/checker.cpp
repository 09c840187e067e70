// Checker: accepts any permutation that differs from a and from b at every position.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers a = input.integers("a", n);
        const Integers b = input.integers("b", n);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Integers c = read_permutation(from, n, "the number");
            for (long long i = 0; i < n; ++i) {
                if (c[i] != a[i] && c[i] != b[i]) continue;
                from.fail("position " + std::to_string(i + 1) + " is as in " +
                          (c[i] == a[i] ? "a" : "b"));
            }
        });
    });
}
