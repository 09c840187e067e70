// Checker: accepts any array within the bounds that meets every constraint.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

constexpr long long kBound = 1'000'000'000'000'000;  // 5000 times this fits in 63 bits

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        const Integers constraints = input.integers("a constraint", 3 * m);
        check_witness(answer, output, "NO", [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            Integers prefix{0};
            for (const long long x : from.integers("an element", n, -kBound, kBound)) {
                prefix.push_back(prefix.back() + x);
            }
            for (long long i = 0; i < m; ++i) {
                const long long sum =
                    prefix[constraints[3 * i + 1]] - prefix[constraints[3 * i] - 1];
                if (sum == constraints[3 * i + 2]) continue;
                from.fail("constraint " + std::to_string(i + 1) + " gets the sum " +
                          std::to_string(sum));
            }
        });
    });
}
