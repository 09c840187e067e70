// Checker: accepts any two permutations whose sums are all primes.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        std::vector<bool> composite(2 * n + 1);
        for (long long factor = 2; factor * factor <= 2 * n; ++factor) {
            for (long long i = factor * factor; i <= 2 * n; i += factor) composite[i] = true;
        }
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Integers a = read_permutation(from, n, "a");
            const Integers b = read_permutation(from, n, "b");
            for (long long i = 0; i < n; ++i) {
                if (!composite[a[i] + b[i]]) continue;
                from.fail(std::to_string(a[i]) + " + " + std::to_string(b[i]) + " is not a prime");
            }
        });
    });
}
