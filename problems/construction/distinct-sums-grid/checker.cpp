// Checker: accepts any grid that has each number n times, and 2n different sums.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            Integers uses(n + 1), sums(2 * n);
            for (long long row = 0; row < n; ++row) {
                for (long long column = 0; column < n; ++column) {
                    const long long value = from.integer("a number", 1, n);
                    if (++uses[value] > n)
                        from.fail(std::to_string(value) + " is used more than n times");
                    sums[row] += value;
                    sums[n + column] += value;
                }
            }
            require_distinct(from, sums, "the sum");
        });
    });
}
