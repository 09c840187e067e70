// Checker: accepts any two different positions whose values add up to x.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const long long x = input.integer("x");
        const Integers a = input.integers("a", n);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            const Integers pair = from.integers("a position", 2, 1, n);
            from.require(pair[0] != pair[1], "the two positions are the same");
            const long long sum = a[pair[0] - 1] + a[pair[1] - 1];
            from.require(sum == x, "the values add up to " + std::to_string(sum));
        });
    });
}
