// Checker: accepts any two disjoint, non-empty subsets with one sum. There always are two.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const long long n = input.integer("n");
        const Integers x = input.integers("x", n);
        check_witness(answer, output, "IMPOSSIBLE", [&](Reader& from) {
            Integers unused = x;
            long long sums[2] = {0, 0};
            for (long long& sum : sums) {
                const long long size = from.integer("the size of a subset", 1, n);
                for (const long long value : from.integers("a value", size)) {
                    from.require(std::erase(unused, value) == 1,
                                 std::to_string(value) + " is not in the input, or is used twice");
                    sum += value;
                }
            }
            from.require(sums[0] == sums[1], "the two sums differ");
        });
    });
}
