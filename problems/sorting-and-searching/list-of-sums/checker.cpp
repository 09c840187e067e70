// Checker: accepts any list of positive integers with the given sums.
#include "toolkit.hpp"

#include <set>

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader&, Reader& output) {
        const long long n = input.integer("n");
        const Integers given = input.integers("a sum", n * (n - 1) / 2);
        const Integers list = output.integers("an element", n, 1, 2'000'000'000);
        std::multiset<long long> unused(given.begin(), given.end());
        for (long long i = 0; i < n; ++i) {
            for (long long j = 0; j < i; ++j) {
                const long long sum = list[i] + list[j];
                if (!unused.extract(sum))
                    output.fail("the sum " + std::to_string(sum) + " occurs too often");
            }
        }
    });
}
