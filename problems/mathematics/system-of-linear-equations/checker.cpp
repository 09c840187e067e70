// Checker: accepts any remainders that satisfy every equation, and -1 only where there are none.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

constexpr long long kMod = 1'000'000'007;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long m = input.integer("m");
        std::vector<Integers> rows(n);
        for (Integers& row : rows) row = input.integers("a", m + 1);
        check_witness(answer, output, "-1", [&](Reader& from) {
            const Integers x = from.integers("x", m, 0, kMod - 1);
            for (long long i = 0; i < n; ++i) {
                long long sum = 0;
                for (long long j = 0; j < m; ++j) sum = (sum + rows[i][j] * x[j]) % kMod;
                from.require(sum == rows[i][m], "equation " + std::to_string(i + 1) + " gives " +
                                                    std::to_string(sum) + ", not " +
                                                    std::to_string(rows[i][m]));
            }
        });
    });
}
